import { evaluate } from '@bpmn-io/feelin';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileExpression, environmentOf } from '../compile.ts';
import { ExpressionError, feel } from '../expression.ts';
import { findSyntaxError } from '../inspect.ts';

const CONTEXT = { n: 7, s: 'abc', yes: true, l: [3, 1, 2], c: { n: 2, s: 'b' } };

/** Well-typed expressions over small integers, where doubles are exact too. `N`, `S`, `B` and `L` are operands. */
const FORMS = {
  N: [
    '(N + N)',
    '(N - N)',
    '(N * N)',
    'abs(N)',
    'count(L)',
    'sum(L)',
    'min(L)',
    'max(N, N)',
    'string length(S)',
    'modulo(N, 3)',
    'floor(N / 4)',
    'ceiling(N / 4)',
    'round half down(N / 4, 1) * 10',
    '(if B then N else N)',
    'L[1]',
    'L[-1]',
    '{ x: N, y: x + 1 }.y',
  ],
  S: [
    '(S + S)',
    'upper case(S)',
    'string(N)',
    'substring(S + "xyz", 2, 2)',
    'substring before(S, "b")',
    'substring after(S, "b")',
    'string join([S, S], "-")',
  ],
  B: [
    '(N < N)',
    '(N >= N)',
    '(N = N)',
    '(S != S)',
    '(S < S)',
    '(B and B)',
    '(B or B)',
    'not(B)',
    '(N between -5 and 5)',
    '(N in [0..9))',
    '(N in (1, > 3))',
    '(N in L)',
    'contains(S, S)',
    'starts with(S, S)',
    'list contains(L, N)',
    'even(N)',
    '(some i in L satisfies i > N)',
    '(every i in L satisfies i <= N)',
    '(count(L[item > 1]) > 1)',
    'all([B, B])',
  ],
  L: [
    '[N, N]',
    'append(L, N)',
    'concatenate(L, L)',
    'reverse(L)',
    'distinct values(L)',
    'flatten([L, [L]])',
    'insert before(L, 1, N)',
    '(for i in L return i + N)',
    '(for i in 3..1 return i)',
  ],
};
const LEAVES = {
  N: ['n', 'c.n', '0', '1', '2', '(-3)'],
  S: ['s', 'c.s', '""', '"a\\"b"'],
  B: ['yes', 'false'],
  L: ['l', '[5]'],
};

function expressionOf(type, depth) {
  if (depth === 0) return fc.constantFrom(...LEAVES[type]);
  return fc.constantFrom(...FORMS[type]).chain((form) => {
    const parts = form
      .split(/\b([NSBL])\b/)
      .map((part, index) => (index % 2 ? expressionOf(part, depth - 1) : fc.constant(part)));
    return fc.tuple(...parts).map((texts) => texts.join(''));
  });
}

test.each(Object.keys(FORMS))('Compiled expressions of type %s agree with feelin', async (type) => {
  const property = fc.property(fc.oneof(expressionOf(type, 1), expressionOf(type, 3)), (text) => {
    const ours = compileExpression(feel(text))(environmentOf(CONTEXT));
    expect(JSON.stringify(ours)).toBe(JSON.stringify(evaluate(text, CONTEXT).value));
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

test('Damaged text gives a value or an ExpressionError, and a fault lies within the text', async () => {
  const property = fc.property(expressionOf('B', 2), fc.nat(30), fc.string({ maxLength: 3 }), (sound, at, junk) => {
    const text = sound.slice(0, at) + junk + sound.slice(at + 2);
    const { from = 0, to = 0 } = findSyntaxError(feel(text)) ?? {};
    expect(0 <= from && from <= to && to <= text.length).toBe(true);
    try {
      compileExpression(feel(text))(environmentOf(CONTEXT));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 1000 });
});
