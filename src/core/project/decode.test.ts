import { expect, test } from 'vitest';
import { decodeFile } from './decode.ts';

const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n<a>Büro</a>`;
const bytes = (text, encoding) => new Uint8Array(Buffer.from(text, encoding));

test.each([
  ['UTF-8', bytes(declaring('UTF-8'))],
  ['UTF-8 with a mark', bytes(`\uFEFF${declaring('UTF-8')}`)],
  ['Latin-1', bytes(declaring('ISO-8859-1'), 'latin1')],
  ['UTF-16 with a mark', bytes(`\uFEFF${declaring('UTF-16')}`, 'utf16le')],
  ['big-endian UTF-16 without one', Buffer.from(declaring('UTF-16'), 'utf16le').swap16()],
  ['text that is decoded already', `\uFEFF${declaring('windows-1252')}`],
])('%s gives the same text, which declares UTF-8', (_, content) => {
  expect(decodeFile('a.bpmn', content)).toBe(declaring('UTF-8'));
});

test.each([
  [bytes(declaring('UTF-8'), 'latin1'), 'a.bpmn:2: the bytes here are not UTF-8'],
  [bytes(declaring('ISO-8859-1')), 'a.bpmn:1: the file declares the encoding ISO-8859-1 but is UTF-8'],
  [bytes(declaring('UTF-16')), 'a.bpmn:1: the file declares the encoding UTF-16 but has one byte a letter'],
  [bytes(declaring('Klingon')), 'a.bpmn:1: the file declares the unknown encoding "Klingon"'],
])('a file that is not in the encoding it claims is refused (%#)', (content, message) => {
  expect(() => decodeFile('a.bpmn', content)).toThrow(message);
});
