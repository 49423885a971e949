import { InputError } from '../../../input-error.ts';
import { parsePayload } from '../../../values/payload.ts';
import { addDuration } from '../../../values/time.ts';
import { requireInstance } from '../../commands/look-up.ts';
import type { Run } from '../../state/run.ts';
import { type Preview, previewOf } from '../preview.ts';
import { draftsOf } from './drafts.ts';
import { commandOfForm, type MessageForm, parseHeaders } from './form.ts';
import { type KeyMark, keyMarksOf } from './locate.ts';

export interface FormFault {
  field: keyof MessageForm;
  /** With the line, where there is one. */
  text: string;
  line: number | undefined;
}

export type FormPreview = { fault: FormFault } | (Preview & { marks: KeyMark[] });

/** What sending the form would do, or the first field that cannot be read. Its format must be loaded. */
export function previewForm(run: Run, form: MessageForm): FormPreview {
  const { format, text, headers, ttl, delay, to } = form;
  const isMessage = form.kind === 'message';
  const checks: [keyof MessageForm, () => unknown][] = [
    ['text', () => (format !== 'json' || text.trim()) && parsePayload(format, text)],
    ['headers', () => parseHeaders(headers)],
    ['ttl', () => isMessage && ttl.trim() && addDuration(run.clock.now, ttl)],
    ['delay', () => delay.trim() && addDuration(run.clock.now, delay)],
    ['to', () => isMessage && to.includes('#') && requireInstance(run, to.trim())],
    ['name', () => draftsOf(run, commandOfForm(form))],
  ];
  for (const [field, check] of checks) {
    try {
      check();
    } catch (error) {
      if (error instanceof InputError) return { fault: { field, text: error.message, line: error.line } };
      throw error;
    }
  }
  const command = commandOfForm(form);
  return { ...previewOf(run, command), marks: keyMarksOf(run, form, draftsOf(run, command)) };
}
