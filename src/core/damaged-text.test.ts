// The readers of short texts. Files are in damaged-input.test.ts, and payloads, FEEL, scenarios and logs beside their readers.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { translateJuel, translateValue } from './dialects/foreign-expressions.ts';
import { parseHeaders } from './engine/explain/compose/form.ts';
import { compileExpression, environmentOf } from './expressions/compile.ts';
import { readCondition } from './expressions/condition.ts';
import { ExpressionError } from './expressions/expression.ts';
import { findSyntaxError, namesIn, pathOf } from './expressions/inspect.ts';
import { InputError } from './input-error.ts';
import { decodeFile } from './project/decode.ts';
import { referencesIn } from './project/refactor/scenario-references.ts';
import { parseScenario } from './scenario/parse.ts';
import { templateOf } from './scenario/volume/template.ts';
import { payloadTree } from './values/payload-tree.ts';
import { loadFormats } from './values/payload.ts';
import { PROPERTY_TYPES, toPropertyValue } from './values/property-type.ts';
import { addDuration, formatInstant, parseCycle, parseInstant } from './values/time.ts';

await loadFormats(['xml', 'email']);

const ODDITIES = [
  ...'()[]{}"\'`\\:,.-+/*&<$#\n\0\uD800'.split(''),
  '',
  '__proto__',
  'constructor',
  '9'.repeat(30),
  '1e999',
];
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(4), fc.constantFrom(...ODDITIES)), { minLength: 1, maxLength: 3 })
    .map((damages) => damages.reduce((all, [at, cut, junk]) => all.slice(0, at) + junk + all.slice(at + cut), text));

const XML = '<i:order xmlns:i="urn:shop" id="1"><i:line n="2">a<![CDATA[b]]></i:line><i:line/></i:order>';
const VOLUME = `steps:
  - generate: 10
    from: 5
    over: PT1H
    order: mixed
    each:
      - &order { send: Order, payload: { po: "{{n}}" }, delay: PT1M to PT5M, chance: 0.5 }
      - *order
  - { replay: a.csv, columns: { name: Type, time: At }, names: { NEW: Order }, dates: day-first, decimal: comma }
  - expect: { counts: { messages: { held: 0 } } }
`;

function xpath(text) {
  const expression = { text, language: 'xpath', namespaces: { i: 'urn:shop' } };
  if (findSyntaxError(expression)) return;
  namesIn(expression);
  pathOf(expression);
  compileExpression(expression)(environmentOf({ payload: XML }));
}

function soundFeel(expression) {
  expect(expression && findSyntaxError(expression)).toBeUndefined();
}

const READERS = {
  XPath: [xpath, '/i:order/i:line[1]/@n', 'concat(//i:line[@n = 2], "-", count(/*/*))'],
  "another tool's condition": [
    (text) => text.trim().startsWith('=') || soundFeel(readCondition({ text })),
    "${order.total >= 10 && !(a['b'] eq 'x')}",
    "bpmn:getDataObject('a')/ns:b != 'x' or not(c)",
    'return a.equals("b") || c is not None;',
  ],
  "another tool's value": [
    (text) => [translateValue(text), translateJuel(text)].forEach(soundFeel),
    "${ {'a': [1, b.c], \"d\": e['f']} }",
  ],
  'a duration': [(text) => formatInstant(addDuration(0, text)), 'P1Y2M3DT4H5M6.5S'],
  'an instant': [(text) => formatInstant(parseInstant(text)), '2025-03-01T09:30:00.5+01:00'],
  'a cycle': [parseCycle, 'R3/2025-03-01T09:30:00Z/PT5M'],
  'a key value': [(text) => PROPERTY_TYPES.map((type) => toPropertyValue(text, type)), '-12.50e3', '2025-03-01T09:30Z'],
  headers: [parseHeaders, 'cs:order: {"a": [1]}\nJMSCorrelationID: 12'],
  placeholders: [
    (text) => templateOf(text, 1)?.(1, 0),
    '{{n in 6 digits}} {{0.50 to 9.99 #a}} {{one of 1, true, b}} {{uuid}}',
  ],
  'the fields of JSON': [(text) => payloadTree('json', text), '{ "a": [1.10, { "b c": null }], "d": "e" }'],
  'the fields of XML': [(text) => payloadTree('xml', text), XML],
  'the fields of a mail': [
    (text) => payloadTree('email', text),
    'From: A <a@example.invalid>\nSubject: =?utf-8?Q?Zo=C3=AB?=\nReferences: <a> <b>\n\nText',
  ],
  'generate and replay steps': [(text) => parseScenario('a.scenario.yaml', text), VOLUME],
  'the names in a scenario': [(text) => referencesIn('a.scenario.yaml', text), VOLUME],
  'an encoding': [
    (text) =>
      decodeFile(
        'a.bpmn',
        Uint8Array.from(text, (character) => character.codePointAt(0)),
      ),
    '<?xml version="1.0" encoding="ISO-8859-1"?><a b="Zoë"/>',
    '\xFF\xFE<\0a\0/\0>\0',
  ],
};

test.each(Object.entries(READERS))('damaged text for %s is read, or refused clearly', async (_, [read, ...samples]) => {
  for (const sample of samples) read(sample);
  const property = fc.property(fc.oneof(...samples.map(damaged)), (text) => {
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ExpressionError)) throw error;
      expect(error.message).not.toMatch(/Cannot read prop|is not a function|undefined|\[object/);
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
});
