import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ExactNumber } from '../core/values/exact-number.ts';
import { jsonPieces } from './json-pieces.ts';

test('the pieces make the text that one call would', async () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 5 }), (value) => {
    const whole = [value, undefined, { gone: undefined, exact: new ExactNumber('1.10'), value }];
    expect([...jsonPieces(whole)].join('')).toBe(JSON.stringify(whole, null, 2));
  });
  await fc.assert(property, { seed: 1 });
});
