import { beforeAll, expect, test } from 'vitest';
import { feel } from '../expressions/expression.ts';
import { leavesOf, payloadTree } from '../values/payload-tree.ts';
import { loadFormats, PAYLOAD_FORMATS } from '../values/payload.ts';
import { evaluateOnSample, readSample } from './sample.ts';

beforeAll(() => loadFormats(PAYLOAD_FORMATS));

const SAMPLES = {
  json: '{ "order-id": 1.10, "in": { "a b": [true, { "": "x", "`": "y", "a.b": 7 }] }, "__proto__": "p", "für": 1 }',
  xml: '<a xmlns="urn:a" xmlns:ns="urn:b" id="1"><!-- <c> --><c ns:k=\'2\'>x</c><c>y</c><ns:c>z</ns:c><d xmlns="">w</d></a>',
  email: 'Subject: Hello\nX-Order-ID: 7\nReferences: <a@b> <c@d>\n\nText',
};

test.each(PAYLOAD_FORMATS)('The alias of each value in a %s tree reads that value', (format) => {
  const leaves = leavesOf(payloadTree(format, SAMPLES[format]));
  expect(leaves.length).toBeGreaterThan(5);
  for (const { expression, value } of leaves) {
    expect(evaluateOnSample({ format }, SAMPLES[format], expression)).toEqual({ value });
  }
});

test.each([
  ['json', ['1.10', 'true', '"x"', '"y"', '7', '"p"', '1']],
  ['xml', ['1', 'x', '2', 'y', 'z', 'w']],
])('Each value of a %s tree knows its place in the text', (format, texts) => {
  const sample = SAMPLES[format];
  expect(leavesOf(payloadTree(format, sample)).map(({ range }) => sample.slice(range.from, range.to))).toEqual(texts);
});

test.each([
  ['payload.po', '{"po":"0123"}', { value: '123' }],
  ['headers.JMSCorrelationID', '{}', { value: '9' }],
  ['payload.x', '{}', { reason: 'missing-value', text: 'The alias finds nothing.' }],
  ['payload.po', '{"po":"A"}', { reason: 'wrong-type', text: 'The string "A" is not a valid int.' }],
  ['payload.', '{}', { reason: 'bad-expression', text: 'The expression is incomplete.' }],
  ['payload', '{', { reason: 'bad-sample' }],
])('The alias %s on %s gives %j', (text, sample, expected) => {
  const source = { format: 'json', sampleHeaders: { JMSCorrelationID: '9' } };
  expect(readSample(source, sample, feel(text), 'int')).toMatchObject(expected);
});
