import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { IncidentExplanation } from '../../../../core/engine/explain/explanation.ts';
import { InputError } from '../../../../core/input-error.ts';
import { parseJson, stringifyJson } from '../../../../core/values/json.ts';
import { type Context, entryOf, isContext } from '../../../../core/values/value.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { notify } from '../../../workspace/notices.ts';
import { CodeEditor } from '../../expression-builder/code-editor.tsx';
import { act } from '../run/actions.ts';
import { tryTo } from '../run/session.ts';
import { ask } from '../run/use-run-query.ts';
import styles from './why.module.css';

/** Only what was changed is assigned, so a date that JSON shows as text stays a date. A removed name becomes null. */
function changesOf(shown: string, typed: string): Context | InputError {
  try {
    const [before, after] = [parseJson(shown) as Context, parseJson(typed)];
    if (!isContext(after)) return new InputError('the variables must be an object of names and values');
    const entries = Object.keys({ ...before, ...after }).map((name) => [name, entryOf(after, name) ?? null] as const);
    const isChanged = ([name, value]: (typeof entries)[number]): boolean =>
      !Object.hasOwn(before, name) || stringifyJson(value) !== stringifyJson(before[name]!);
    return Object.fromEntries(entries.filter(isChanged));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function IncidentRetry({ instance, incident }: { instance: string; incident: IncidentExplanation }): ReactNode {
  const { code, text, element, label, variables } = incident;
  const [typed, setTyped] = useState(variables);
  const changes = changesOf(variables, typed);
  const fault = changes instanceof InputError ? changes : undefined;

  async function retry(): Promise<void> {
    if (changes instanceof InputError) return;
    await act({
      kind: 'retry',
      instance,
      element,
      ...(Object.keys(changes).length && { variables: stringifyJson(changes) }),
    });
    const after = await ask('explainWaiting', instance, element);
    notify(
      after?.incidents.length ? `${instance} has stopped at ${label} again.` : `${instance} has gone on from ${label}.`,
    );
  }

  return (
    <div role="group" aria-label="Incident" className={styles.wait}>
      <Callout tone="danger">
        <strong>{label}</strong> stopped with <code>{code}</code>. {text}
      </Callout>
      <CodeEditor
        label="Variables"
        language="json"
        height={110}
        value={typed}
        markers={fault ? [{ text: fault.reason, line: fault.line }] : []}
        onChange={setTyped}
        onSubmit={() => tryTo(retry)}
      />
      <div className={styles.choices}>
        <Button variant="primary" icon={RotateCw} isDisabled={Boolean(fault)} onPress={() => tryTo(retry)}>
          Retry
        </Button>
        <p role="status" className={styles.note}>
          {fault ? `Variables: ${fault.message}` : 'Edit the variables, then do the step again.'}
        </p>
      </div>
    </div>
  );
}
