import type { Condition } from '../../../project/diagram.ts';

const COMPARISON = /^([\w.]+)\s*(!=|<=|>=|=|<|>)\s*("[^"]*"|-?\d+|true|false|null)$/;
const OPPOSITES = new Map([
  ['=', '!='],
  ['<', '>='],
  ['>', '<='],
]);

function excludes(first: string, second: string): boolean {
  if (second === `not(${first})`) return true;
  const [, name, operator = '', literal] = COMPARISON.exec(first) ?? [];
  const [, otherName, otherOperator, otherLiteral] = COMPARISON.exec(second) ?? [];
  if (name === undefined || name !== otherName) return false;
  if (literal === otherLiteral) return OPPOSITES.get(operator) === otherOperator;
  return operator === '=' && otherOperator === '=';
}

/** True when the text shows that at most one holds, as with `ok` and `not(ok)`, or `kind = "a"` and `kind = "b"`. */
export function excludeEachOther(conditions: Condition[]): boolean {
  const texts = conditions.map(({ text }) => text.trim().replace(/^=\s*/, ''));
  return texts.every((text, index) =>
    texts.slice(0, index).every((earlier) => excludes(earlier, text) || excludes(text, earlier)),
  );
}
