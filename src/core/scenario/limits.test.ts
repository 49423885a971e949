import { expect, test } from 'vitest';
import { parseScenario } from './parse.ts';

const parse = (text) => parseScenario('a.yaml', text);
const sending = (payload) => `steps:\n  - send: A\n    payload: ${payload}`;
const nested = (depth) => sending(`${'{a: '.repeat(depth)}1${'}'.repeat(depth)}`);
const fields = (count, field) =>
  sending(`{${Array.from({ length: count }, (_, at) => `f${at}: ${field(at)}`).join()}}`);

test.each([
  ['nesting', nested(201), 'nested more than 200 levels'],
  ['nesting that fills the stack', nested(20_000), 'nested more than 200 levels'],
  [
    'a chain of merges',
    fields(300, (at) => `&a${at} {${at ? `<<: *a${at - 1} ` : ''}}`),
    'nested more than 200 levels',
  ],
  ['a long payload', sending(`[${'x'.repeat(5_000_001)}]`), 'more characters than the limit of 5000000'],
  ['one long text, many times', fields(60, (at) => (at ? '*a ' : `&a ${'x'.repeat(100_000)}`)), 'limit of 5000000'],
  [
    'aliases of aliases',
    fields(40, (at) => `&a${at} [${at ? `*a${at - 1}, *a${at - 1}` : ''}]`),
    'more values than the limit of 1000000',
  ],
  ['a repeated name', sending('{ 1: a, b: b, "1": c }'), 'the name "1" is there twice'],
])('%s is refused with its line', (_, text, reason) => {
  expect(() => parse(text)).toThrow(new RegExp(`^a.yaml:3: .*${reason}`));
});

test('a scenario that is too long is refused unread', () => {
  expect(() => parse('['.repeat(8_000_001))).toThrow('a.yaml: it has more characters than the limit of 8000000');
});

test('what is just within the limits is read', () => {
  expect(parse(nested(200)).steps).toHaveLength(1);
  expect(parse(sending(`[${'x'.repeat(5_000_000)}]`)).steps[0].command.payload[0]).toHaveLength(5_000_000);
});

test('an alias stands for the last anchor of its name before it', () => {
  expect(parse(sending('[&a 1, *a, &a 2, *a]')).steps[0].command.payload).toEqual([1, 1, 2, 2]);
});
