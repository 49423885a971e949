import { findInstance } from '../../../core/engine/commands/look-up.ts';
import { awaitedForm, replyForms } from '../../../core/engine/explain/compose/awaited.ts';
import type { MessageForm } from '../../../core/engine/explain/compose/form.ts';
import { previewForm } from '../../../core/engine/explain/compose/preview-form.ts';
import { resendForm } from '../../../core/engine/explain/compose/resend.ts';
import { explainMessage } from '../../../core/engine/explain/explain-message.ts';
import { explainWaiting, findWait } from '../../../core/engine/explain/explain-waiting.ts';
import type { WaitAddress } from '../../../core/engine/explain/explanation.ts';
import type { Message } from '../../../core/engine/routing/message.ts';
import type { Run } from '../../../core/engine/state/run.ts';
import { loadFormats } from '../../../core/values/payload.ts';

/** A run that was just rewound may not have the message. */
const aboutMessage =
  <Answer>(answer: (run: Run, message: Message) => Answer) =>
  (run: Run, number: number): Answer | undefined => {
    const message = run.messages[number - 1];
    return message && answer(run, message);
  };

export const EXPLAIN_QUERIES = {
  explainMessage: aboutMessage(explainMessage),
  resendForm: aboutMessage(resendForm),
  replyForms: aboutMessage(replyForms),

  async preview(run: Run, form: MessageForm): Promise<ReturnType<typeof previewForm>> {
    await loadFormats([form.format]);
    return previewForm(run, form);
  },

  explainWaiting(
    run: Run,
    name: string,
    element: string,
    index?: number,
  ): ReturnType<typeof explainWaiting> | undefined {
    const instance = findInstance(run, name);
    return instance && explainWaiting(run, instance, element, index);
  },

  awaitedForm(run: Run, address: WaitAddress): MessageForm | undefined {
    const instance = findInstance(run, address.instance);
    const wait = instance && findWait(instance, address);
    return wait && awaitedForm(run, wait);
  },
};
