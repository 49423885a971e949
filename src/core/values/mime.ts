import { InputError } from '../input-error.ts';
import { MAX_NESTING, tooDeep } from './limits.ts';

interface MimeHeader {
  name: string;
  /** Unfolded, but with its encoded words as they were written. */
  value: string;
}

export interface MimePart {
  headers: MimeHeader[];
  body: string;
}

const HEADER = /^([!-9;-~]+)[ \t]*:(.*)$/s;

/** Splits text with LF line ends at its first blank line. */
export function readPart(text: string, firstLine = 1): MimePart {
  const blank = /^\n|\n\n/.exec(text);
  const head = blank ? text.slice(0, blank.index) : text.trimEnd();
  const headers: MimeHeader[] = [];
  for (const [index, line] of (head ? head.split('\n') : []).entries()) {
    const previous = headers.at(-1);
    const [, name, value = ''] = HEADER.exec(line) ?? [];
    if (name) headers.push({ name, value });
    else if (previous && /^[ \t]/.test(line)) previous.value += line;
    else {
      throw new InputError('not an e-mail: expected a header such as "Subject: …", or a blank line before the text', {
        line: firstLine + index,
      });
    }
  }
  for (const header of headers) header.value = header.value.trim();
  return { headers, body: blank ? text.slice(blank.index + blank[0].length) : '' };
}

export const headerOf = ({ headers }: MimePart, lowerCaseName: string): string | undefined =>
  headers.find(({ name }) => name.toLowerCase() === lowerCaseName)?.value;

function parameterOf(header: string, name: string): string | undefined {
  for (const [, key = '', quoted, bare] of header.matchAll(/;\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;\s]*))/g)) {
    if (key.toLowerCase() === name) return quoted ?? bare;
  }
  return undefined;
}

function splitMultipart(body: string, boundary: string): string[] {
  const delimiter = new RegExp(`(?:^|\\n)--${RegExp.escape(boundary)}(--)?[ \\t]*(?=\\n|$)`);
  const [, ...pieces] = body.split(delimiter);
  const parts = [];
  // The pieces alternate between the closing dashes, where a delimiter has them, and the part that follows.
  for (let index = 0; index < pieces.length && !pieces[index]; index += 2)
    parts.push(pieces[index + 1]?.slice(1) ?? '');
  return parts;
}

function decodeBody(part: MimePart, charset = 'utf-8'): string {
  const encoding = headerOf(part, 'content-transfer-encoding')?.toLowerCase();
  if (encoding !== 'base64' && encoding !== 'quoted-printable') return part.body;
  try {
    const decoder = new TextDecoder(charset);
    if (encoding === 'base64') return decoder.decode(Uint8Array.fromBase64(part.body));
    // In a multi-byte charset an escaped byte may pair with a plain one, so whole runs of ASCII are decoded together.
    return part.body.replaceAll(/=[ \t]*(?:\n|$)/g, '').replaceAll(/[\t\n -~]+/g, (run) => {
      const bytes = run.replaceAll(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
      return decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    });
  } catch {
    throw new InputError(`the text of the e-mail cannot be read as ${encoding} in the charset ${charset}`);
  }
}

/** The decoded parts of this media type that are not attachments. */
export function textsOf(part: MimePart, wanted: string, depth = 0): string[] {
  if (depth > MAX_NESTING) throw tooDeep();
  if (/^attachment/i.test(headerOf(part, 'content-disposition') ?? '')) return [];
  const contentType = headerOf(part, 'content-type') ?? 'text/plain';
  const type = contentType.split(/[;\s]/, 1).join('').toLowerCase();
  if (type === wanted) return [decodeBody(part, parameterOf(contentType, 'charset')).replaceAll('\r\n', '\n')];
  if (!type.startsWith('multipart/')) return [];
  const boundary = parameterOf(contentType, 'boundary');
  const parts = boundary ? splitMultipart(part.body, boundary) : [];
  if (parts.length === 0) throw new InputError('the e-mail is multipart, but its boundary is missing');
  const texts = parts.map((text) => textsOf(readPart(text), wanted, depth + 1));
  return type === 'multipart/alternative' ? (texts.findLast((found) => found.length > 0) ?? []) : texts.flat();
}
