import { beforeAll, expect, test } from 'vitest';
import { payloadTree } from '../../../core/values/payload-tree.ts';
import { loadFormats } from '../../../core/values/payload.ts';
import { completeExpression } from './complete-expression.ts';
import { namesOf } from './vocabulary.ts';

beforeAll(() => loadFormats(['xml']));

const JSON_SAMPLE = '{ "order": { "id": 1, "due-on": "x" }, "lines": [{ "sku": "a" }, { "sku": "b", "n": 2 }] }';

function labelsAfter(before, context = { variables: ['amount'] }) {
  const names = namesOf('feel', context, payloadTree('json', JSON_SAMPLE));
  return completeExpression('feel', names, before).map(({ label }) => label);
}

test.each([
  ['1 + payload.', ['order', 'lines']],
  ['payload.order.i', ['id', '`due-on`']],
  ['payload.lines[n > 1].', ['sku', 'n']],
  ['instance.', ['id', 'process', 'correlationId']],
  ['"payload.', []],
  ['count(x).', []],
  ['1.', []],
])('After %s come %j', (before, labels) => {
  expect(labelsAfter(before)).toEqual(labels);
});

test('A new operand may be a variable, a predefined name or a function, but a receiver’s alias sees no instance', () => {
  expect(labelsAfter('a')).toEqual(expect.arrayContaining(['payload', 'amount', 'loopCounter', 'upper case']));
  expect(labelsAfter('a', { variables: ['amount'], messageOnly: true })).not.toContain('amount');
});

test('XPath completes elements and attributes with their prefixes', () => {
  const names = payloadTree('xml', '<a xmlns="urn:a" n="1"><b/><b/></a>');
  expect(completeExpression('xpath', names, 'count(/ns:a/n')).toMatchObject([
    { label: '@n', from: 12 },
    { label: 'ns:b' },
  ]);
});

test.each([
  ['1 + upper c', 'upper case', '1 + '],
  ['date and t', 'date and time', ''],
  ['supper c', 'upper case', 'supper '],
])('after "%s", %s replaces the words of its name that are typed', (before, name, kept) => {
  const { from } = completeExpression('feel', [], before).find(({ label }) => label === name);
  expect(before.slice(0, from)).toBe(kept);
});
