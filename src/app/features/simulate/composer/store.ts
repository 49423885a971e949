import { create } from 'zustand';
import { BLANK_PAYLOADS, type MessageForm } from '../../../../core/engine/explain/compose/form.ts';
import type { MessageRef } from '../../../../core/project/elements.ts';
import type { PayloadFormat } from '../../../../core/values/payload.ts';
import { requestPanel } from '../../../workspace/navigation.ts';
import { useWorkspace } from '../../../workspace/store.ts';

interface ComposerState {
  chosen: string | undefined;
  /** What was typed, per message, so that choosing another loses nothing. One that is not here shows its sample. */
  forms: Record<string, MessageForm>;
  /** Likewise per message and format. */
  texts: Record<string, string>;
  /** Counts the forms that other panels have handed over. */
  handovers: number;
}

export const useComposer = create<ComposerState>(() => ({ chosen: undefined, forms: {}, texts: {}, handovers: 0 }));

export const idOf = ({ kind, name }: MessageRef): string => `${kind} ${name}`;

export function setForm(form: MessageForm): void {
  const id = idOf(form);
  useComposer.setState(({ forms, texts }) => ({
    chosen: id,
    forms: { ...forms, [id]: form },
    texts: { ...texts, [`${form.format} ${id}`]: form.text },
  }));
}

export function setFormat(form: MessageForm, format: PayloadFormat): void {
  setForm(form);
  setForm({ ...form, format, text: useComposer.getState().texts[`${format} ${idOf(form)}`] ?? BLANK_PAYLOADS[format] });
}

/** Shows the form in the composer, ready to be sent. */
export function compose(form: MessageForm): void {
  setForm(form);
  useComposer.setState(({ handovers }) => ({ handovers: handovers + 1 }));
  requestPanel('right', 'show');
}

useWorkspace.subscribe(({ projectId }, before) => {
  if (projectId !== before.projectId) useComposer.setState(useComposer.getInitialState());
});
