import { InputError } from '../input-error.ts';

export const MAX_PAYLOAD_LENGTH = 5_000_000;
export const MAX_NESTING = 200;

export function checkPayloadLength(text: string, file?: string): void {
  if (text.length > MAX_PAYLOAD_LENGTH) {
    throw new InputError(`the text has ${text.length} characters, and the limit is ${MAX_PAYLOAD_LENGTH}`, { file });
  }
}

export const tooDeep = (place?: { file?: string; line?: number }): InputError =>
  new InputError(`the data is nested more than ${MAX_NESTING} levels deep, or contains itself`, place);
