import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { numberFromText } from './exact-number.ts';
import { parseJson, stringifyJson } from './json.ts';
import { MAX_PAYLOAD_LENGTH } from './limits.ts';
import { loadFormats, parsePayload, PAYLOAD_FORMATS } from './payload.ts';

beforeAll(() => loadFormats(PAYLOAD_FORMATS));

const SAMPLES = {
  json: '{\n  "po": "123",\n  "lines": [1.10, true, null]\n}',
  xml: '<?xml version="1.0"?>\n<a xmlns="urn:a" b="1">\n<c>x &amp; y</c></a>',
  email:
    'From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Transfer-Encoding: base64\n\naGk=\n--b--',
};

test('JSON keeps every number as it was written', () => {
  const text = '{"__proto__":1.10,"a":[9007199254740993,-0,1e400,1E2,0.1,0.0000001,5]}';
  expect(stringifyJson(parseJson(text))).toBe(text);
  expect(JSON.stringify([numberFromText('007'), numberFromText('.5')])).toBe('[7,0.5]');
});

test.each([
  ['json', '{\n"a": 1,\n}', /^line 3: .*expected a name in double quotes/],
  ['json', '{\r\n"a": x}', /^line 2: /],
  ['json', '', /expected a value/],
  ['json', '['.repeat(100_000) + '1.0' + ']'.repeat(100_000), /nested more than 200/],
  ['json', '['.repeat(201) + ']'.repeat(201), /nested more than 200/],
  ['xml', '\n<a>\n<b></a>', /^line 3: not well-formed XML/],
  ['xml', '<a>'.repeat(201) + '</a>'.repeat(201), /nested more than 200/],
  ['xml', '<!DOCTYPE a [<!ENTITY e SYSTEM "other.xml">]><a>&e;</a>', /never fetched/],
  ['email', 'Dear Sir,\n\nhello', /^line 1: not an e-mail/],
  ['email', 'Note: hello', /not an e-mail/],
  ['email', '', /not an e-mail/],
])('Bad %s (%#) is refused with its cause', (format, text, message) => {
  expect(() => parsePayload(format, text)).toThrow(message);
});

test('XML entities are not expanded without bound', () => {
  const entities = Array.from({ length: 12 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
  expect(() => parsePayload('xml', `<!DOCTYPE a [<!ENTITY e0 "x">${entities.join('')}]><a>&e12;</a>`)).toThrow(
    /entity expansion/,
  );
});

test.each(PAYLOAD_FORMATS)('A %s payload past the limit is refused', (format) => {
  expect(() => parsePayload(format, SAMPLES[format].padEnd(MAX_PAYLOAD_LENGTH + 1))).toThrow(/the limit is/);
});

test.each(['json', 'email'])('A BOM and CRLF do not change a %s payload', (format) => {
  const saved = `\uFEFF${SAMPLES[format].replaceAll('\n', '\r\n')}\r\n`;
  expect(parsePayload(format, saved)).toEqual(parsePayload(format, SAMPLES[format]));
});

test.each(PAYLOAD_FORMATS)('Damaged %s is read or gives an InputError', async (format) => {
  const sample = SAMPLES[format];
  const property = fc.property(fc.nat(sample.length), fc.nat(9), fc.string({ maxLength: 3 }), (at, cut, junk) => {
    let outcome = 'read';
    try {
      parsePayload(format, sample.slice(0, at) + junk + sample.slice(at + cut));
    } catch (error) {
      outcome = error instanceof InputError ? 'refused' : String(error);
    }
    expect(['read', 'refused']).toContain(outcome);
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
});
