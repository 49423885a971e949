import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJson, stringifyJson } from '../values/json.ts';
import { compileExpression, environmentOf } from './compile.ts';
import { readCondition } from './condition.ts';
import { feel } from './expression.ts';

const manual = readFileSync(new URL('../../../docs/expressions.md', import.meta.url), 'utf8');

function rowsOf(firstColumn) {
  const table = new RegExp(`^\\| ${firstColumn} .*\\n.*\\n((?:\\|.*\\n)+)`, 'm').exec(manual)[1];
  return [...table.matchAll(/^\| `(.*)` +\| `(.*)` +\|$/gm)].map(([, left, right]) => [left, right]);
}

test.each(rowsOf('expression'))('As the manual says, %s gives %s', (text, result) => {
  const payload = parseJson(/read the payload `(.*?)`/.exec(manual)[1]);
  expect(stringifyJson(compileExpression(feel(text))(environmentOf({ payload })))).toBe(result);
});

test.each(rowsOf('written'))('As the manual says, the condition %s is read as %s', (text, expected) => {
  expect(readCondition({ text })).toEqual(feel(expected));
});
