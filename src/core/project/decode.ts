import { InputError } from '../input-error.ts';

const DECLARED_ENCODING = /^(<\?xml\s[^>]*?encoding\s*=\s*["'])([^"']*)/;
const MARKS = new Map([
  ['255,254', 'utf-16le'],
  ['60,0', 'utf-16le'],
  ['254,255', 'utf-16be'],
  ['0,60', 'utf-16be'],
  ['239,187', 'utf-8'],
]);

/** A file as text, by its byte order mark or XML declaration, else as UTF-8. It then declares UTF-8, as it is saved. */
export function decodeFile(file: string, content: string | Uint8Array): string {
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decodeBytes(file, content);
  return text.replace(DECLARED_ENCODING, (whole, start: string, name: string) =>
    /^utf-8$/i.test(name) ? whole : `${start}UTF-8`,
  );
}

function decodeBytes(file: string, bytes: Uint8Array): string {
  const marked = MARKS.get(bytes.subarray(0, 2).join());
  const name = marked ?? DECLARED_ENCODING.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[2] ?? 'UTF-8';
  const decoder = decoderFor(file, name);
  const lie = (truth: string): InputError =>
    new InputError(`the file declares the encoding ${name} but ${truth}; correct the declaration`, { file, line: 1 });

  if (!marked && decoder.encoding.startsWith('utf-16')) throw lie('has one byte a letter');
  // Text in another encoding is all but never valid UTF-8 by chance, and would come out as "Ã¼" for "ü".
  if (!decoder.encoding.startsWith('utf-') && isUtf8BeyondAscii(bytes)) throw lie('is UTF-8');
  try {
    return decoder.decode(bytes);
  } catch {
    const [readable = ''] = new TextDecoder(name).decode(bytes).split('\uFFFD', 1);
    const reason = `the bytes here are not ${name}; save the file in that encoding, or declare the one that it has`;
    throw new InputError(reason, { file, line: readable.split('\n').length });
  }
}

function decoderFor(file: string, name: string): TextDecoder {
  try {
    return new TextDecoder(name, { fatal: true });
  } catch {
    throw new InputError(`the file declares the unknown encoding "${name}"`, { file, line: 1 });
  }
}

function isUtf8BeyondAscii(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  return text.length < bytes.length && !text.includes('\uFFFD');
}
