import { commandOfForm, type MessageForm } from '../../../../core/engine/explain/compose/form.ts';
import { stringifyJson } from '../../../../core/values/json.ts';
import { notify } from '../../../workspace/notices.ts';
import { explainDuration } from '../../correlation-dialog/explain-time.ts';
import { act } from '../run/actions.ts';
import { ask } from '../run/use-run-query.ts';
import { selectInRun } from '../selection.ts';

/** Sends nothing while a field cannot be read: the preview says which. */
export async function sendForm(form: MessageForm): Promise<void> {
  if ('fault' in (await ask('preview', form))) return;
  const { payload, headers, ...command } = commandOfForm(form);
  const { message } = await act({
    ...command,
    ...(payload !== undefined && { payload: stringifyJson(payload) }),
    ...(headers && { headers: stringifyJson(headers) }),
  });
  if (message !== undefined) selectInRun({ kind: 'message', number: message });
  else notify(`${form.name} arrives in ${explainDuration(form.delay).description} on the virtual clock.`);
}
