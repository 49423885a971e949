import { expect, test } from 'vitest';
import { feel } from '../../expressions/expression.ts';
import { definitionOf, emptyCatalogue } from '../catalogue.ts';
import { readSample } from '../sample.ts';
import { readingOf } from './reading.ts';

const definition = definitionOf(emptyCatalogue(''), 'message', 'Order');
const sample = '{ "po": "007", "name": "Acme" }';
function read(text, given = {}) {
  const source = { role: 'receiver', definition, sample, ...given };
  return readingOf(source, feel(text), source.sample && readSample(definition, sample, feel(text), 'int'));
}

test('an alias gives its value in the type of its property', () => {
  expect(read('payload.po')).toEqual({ value: '7' });
});

test.each([
  ['', /no alias/],
  ['payload.(', /^Not valid: ./],
  ['payload.other', /nothing/],
  ['payload.name', /not a valid int/],
  ['order.id', /only payload and headers/],
])('"%s" at a receiver is a fault that says why', (text, reason) => {
  expect(read(text)).toEqual({ isFault: true, text: expect.stringMatching(reason) });
});

test('a sender’s variable and a missing sample are no faults', () => {
  expect(read('order.id', { role: 'sender' })).toMatchObject({ isFault: false });
  expect(read('payload.po', { sample: undefined })).toMatchObject({ isFault: false });
});
