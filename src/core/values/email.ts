import { decodeHTML } from 'entities/decode';
import { addressParser, decodeWords } from 'postal-mime';
import { InputError } from '../input-error.ts';
import { headerOf, type MimePart, readPart, textsOf } from './mime.ts';
import { type Context, setEntry, type Value } from './value.ts';

const MAIL_HEADERS = ['from', 'to', 'subject', 'date', 'message-id', 'in-reply-to', 'references'];
/** Blank lines from pasting, and the envelope line of an mbox file. */
const PREAMBLE = /^\s*(?:From [^\s:].*\n)?/;

function addressesOf(header: string | undefined): string | null {
  const addresses = addressParser(header ?? '', { flatten: true }).flatMap(({ address }) => address || []);
  return addresses.join(', ') || null;
}

function idsOf(header = ''): string[] {
  const bracketed = header.match(/<[^<>]+>/g)?.map((id) => id.slice(1, -1).replaceAll(/\s/g, ''));
  return bracketed ?? header.match(/[^\s,<>]+/g) ?? [];
}

function htmlToText(html: string): string {
  const text = html
    .replaceAll(/<(head|style|script)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/gi, '')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/<(?:br\b|\/(?:p|div|tr|li|h\d)\b)[^<>]*> ?/gi, '\n')
    .replaceAll(/<[^<>]*>/g, '');
  return decodeHTML(text).trim();
}

function bodyOf(mail: MimePart): string {
  const plain = textsOf(mail, 'text/plain');
  return (plain.length > 0 ? plain : textsOf(mail, 'text/html').map(htmlToText)).join('\n').trimEnd();
}

/**
 * Mail programs spell a header in any case, so each is there both as written and in lower case.
 * One that is repeated is a list.
 */
function headersOf({ headers }: MimePart): Context {
  const context: Record<string, Value> = {};
  for (const [lowerCaseName, group] of Map.groupBy(headers, ({ name }) => name.toLowerCase())) {
    const values = group.map(({ value }) => decodeWords(value));
    const value = values.length === 1 ? values.join('') : values;
    for (const name of [lowerCaseName, ...group.map((header) => header.name)]) setEntry(context, name, value);
  }
  return context;
}

/** RFC 5322 with MIME. postal-mime's own parser is asynchronous, so only its header decoders are used. */
export function parseEmail(source: string): { payload: Context; headers: Context } {
  const text = source.replaceAll(/\r\n?/g, '\n');
  const preamble = PREAMBLE.exec(text)?.[0] ?? '';
  const mail = readPart(text.slice(preamble.length), preamble.split('\n').length);
  if (!MAIL_HEADERS.some((name) => headerOf(mail, name) !== undefined)) {
    throw new InputError('not an e-mail: it has no From, To, Subject or Message-ID header', { line: 1 });
  }
  const subject = headerOf(mail, 'subject');
  const payload = {
    from: addressesOf(headerOf(mail, 'from')),
    to: addressesOf(headerOf(mail, 'to')),
    subject: subject === undefined ? null : decodeWords(subject),
    text: bodyOf(mail),
    messageId: idsOf(headerOf(mail, 'message-id'))[0] ?? null,
    inReplyTo: idsOf(headerOf(mail, 'in-reply-to'))[0] ?? null,
    references: idsOf(headerOf(mail, 'references')),
  };
  return { payload, headers: headersOf(mail) };
}
