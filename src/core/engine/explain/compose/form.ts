// A message as the composer holds it: text, as it was typed.
import { InputError } from '../../../input-error.ts';
import type { MessageDefinition, MessageKind } from '../../../project/catalogue.ts';
import { parseJson, stringifyJson } from '../../../values/json.ts';
import type { PayloadFormat } from '../../../values/payload.ts';
import type { Context } from '../../../values/value.ts';
import type { SendCommand } from '../../commands/command.ts';

export interface MessageForm {
  kind: MessageKind;
  name: string;
  format: PayloadFormat;
  text: string;
  /** One `Name: value` a line. */
  headers: string;
  id: string;
  /** ISO 8601 durations. */
  ttl: string;
  delay: string;
  /** An instance's name or its correlation ID. */
  to: string;
}

export const BLANK_PAYLOADS: Record<PayloadFormat, string> = {
  json: '{}',
  xml: '<message/>',
  email: 'From: sender@example.com\nTo: process@example.com\nSubject: \n\n',
};

export function sampleForm(kind: MessageKind, definition: MessageDefinition, sample = 0): MessageForm {
  const { name, format, samples, sampleHeaders = {} } = definition;
  const text = samples[sample] ?? BLANK_PAYLOADS[format];
  return { kind, name, format, text, headers: formatHeaders(sampleHeaders), id: '', ttl: '', delay: '', to: '' };
}

/** A value that begins as a JSON string, list or object is JSON. That keeps outer spaces and line breaks. */
const IS_JSON = /^["[{]/;

export const formatHeaders = (headers: Context): string =>
  Object.entries(headers)
    .map(([name, value]) => {
      const isPlain = typeof value === 'string' && !IS_JSON.test(value) && !/^\s|\s$|\n/.test(value);
      return `${name}: ${isPlain ? value : stringifyJson(value)}`;
    })
    .join('\n');

export function parseHeaders(text: string): Context {
  const names = new Set<string>();
  const entries = text.split('\n').flatMap((written, at) => {
    if (!written.trim()) return [];
    const line = at + 1;
    // A name may have colons of its own, as `cs:order` does.
    const [, name, value = ''] = (/^(.+?):\s(.*)/s.exec(written) ?? /^(.+?):(.*)/s.exec(written) ?? []).map((part) =>
      part.trim(),
    );
    if (!name) throw new InputError('a header is written as Name: value', { line });
    if (names.size === names.add(name).size) throw new InputError(`the header ${name} is there twice`, { line });
    try {
      return [[name, IS_JSON.test(value) ? parseJson(value) : value] as const];
    } catch (error) {
      if (error instanceof InputError) return [[name, value] as const];
      throw error;
    }
  });
  return Object.fromEntries(entries);
}

/** Throws an `InputError` for JSON or headers that cannot be read. */
export function commandOfForm({ kind, name, format, text, ...fields }: MessageForm): SendCommand {
  const command: SendCommand = { kind, name };
  if (format !== 'json') command[format] = text;
  else if (text.trim()) command.payload = parseJson(text);
  if (fields.headers.trim()) command.headers = parseHeaders(fields.headers);
  if (fields.delay.trim()) command.delay = fields.delay.trim();
  if (kind === 'signal') return command;
  if (fields.id.trim()) command.id = fields.id.trim();
  if (fields.ttl.trim()) command.ttl = fields.ttl.trim();
  if (fields.to.trim()) command[fields.to.includes('#') ? 'to' : 'correlationId'] = fields.to.trim();
  return command;
}
