import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileExpression } from '../../expressions/compile.ts';
import { feel } from '../../expressions/expression.ts';
import { keyText } from './key-text.ts';
import { withoutPayload } from './zeebe-feel.ts';

function textOf(types, values) {
  const source = keyText(types.map((type, at) => ({ type, value: `v${at}` })));
  return compileExpression(feel(source))({ lookup: (name) => values[Number(name.slice(1))], names: () => [], now: 0 });
}

test('the values of a composite key can be read back from its text, so no two collide', async () => {
  const part = fc
    .array(fc.constantFrom('a', '|', '%', '%7C', '%25', '\\', '$1', '😀'), { maxLength: 4 })
    .map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(fc.tuple(part, part, part), (values) => {
      expect((textOf(['string', 'string', 'string'], values) as string).split('|').map(decodeURIComponent)).toEqual(
        values,
      );
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('values that are equal in their type have the same text', () => {
  expect(textOf(['int', 'decimal', 'boolean', 'string'], ['007', '1.10', '1', '007'])).toBe('7|1.1|true|007');
  expect(textOf(['int', 'decimal', 'boolean', 'string'], [7, 1.1, true, '007'])).toBe('7|1.1|true|007');
});

test.each([
  ['= payload.order.id', 'order.id'],
  ['payload.order-id', '`order-id`'],
  ['{ price: payload.price, note: "payload.x" }', '{ price: price, note: "payload.x" }'],
  ['total + payload.total', 'total + payload.total'],
  ['{ a: 1, b: payload.a }', '{ a: 1, b: payload.a }'],
  ['lines[sku = payload.wanted]', 'lines[sku = payload.wanted]'],
  ['if payload.a != null then payload.a.b else a.b', 'a.b'],
])("a payload's field becomes a variable only where it means the same: %s", (source, expected) => {
  expect(withoutPayload(feel(source)).source).toBe(expected);
});
