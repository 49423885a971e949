import type { Expression } from '../../../core/expressions/expression.ts';
import { stringifyJson } from '../../../core/values/json.ts';
import { nodesIn, type PayloadNode } from '../../../core/values/payload-tree.ts';
import type { Completion } from './code-editor.tsx';
import { FUNCTIONS } from './vocabulary.ts';

/** The path before the cursor up to its last separator, and the step that is being typed. */
const TYPED = {
  feel: /((?:(?:[\p{L}\d_]+|`[^`]*`)(?:\[[^\]]*\])*\.)*)([\p{L}\d_]*|`[^`]*)$/u,
  xpath: /((?:\/(?:[\p{L}\d_:.-]+(?:\[[^\]]*\])*\/)*)?)([@\p{L}\d_:.-]*)$/u,
};
const SEPARATORS = { feel: '.', xpath: '/' };
const LOOK_BACK = 300;
const KEYWORDS = [
  'true',
  'false',
  'null',
  'if',
  'then',
  'else',
  'and',
  'or',
  'in',
  'between',
  'for',
  'return',
  'some',
  'every',
  'satisfies',
];

const withoutFilters = (path: string): string => path.replaceAll(/\[[^\]]*\]/g, '');
const detailOf = ({ value, summary }: PayloadNode): string | undefined =>
  value === undefined ? summary : stringifyJson(value).slice(0, 30);

/** A function's name can have spaces, and its first words may be there already. */
function wordsTypedOf(name: string, before: string): string {
  const beginnings = [...name.matchAll(/ /g)].map(({ index }) => name.slice(0, index + 1));
  const isTyped = (words: string): boolean =>
    before.endsWith(words) && !/[\p{L}\d_.]/u.test(before.at(-words.length - 1) ?? '');
  return beginnings.findLast(isTyped) ?? '';
}

/** What can follow `before`: after a path its fields, and elsewhere names and functions. Filters make no difference. */
export function completeExpression(
  language: Expression['language'],
  names: PayloadNode[],
  before: string,
): Completion[] {
  if (before.replaceAll(/"(?:[^"\\]|\\.)*"/g, '').includes('"')) return [];
  const [, path = '', step = ''] = TYPED[language].exec(before.slice(-LOOK_BACK)) ?? [];
  const from = before.length - step.length;
  if (!path && before[from - 1] === SEPARATORS[language]) return [];
  const parent = withoutFilters(path);
  const steps = new Map<string, Completion>();
  for (const node of nodesIn(names)) {
    const full = withoutFilters(node.expression.text);
    const label = full.slice(parent.length);
    const isNextStep = full.startsWith(parent) && !label.replaceAll(/`[^`]*`/g, '').includes(SEPARATORS[language]);
    if (isNextStep)
      steps.getOrInsert(label, { label, from, detail: detailOf(node), kind: path ? 'field' : 'variable' });
  }
  if (path) return [...steps.values()];
  const roots =
    language === 'xpath' ? names.map(({ name, expression }) => ({ label: name, insert: expression.text, from })) : [];
  const functions = FUNCTIONS[language].map(({ name, parameters }): Completion => ({
    label: name,
    insert: parameters ? `${name}(` : `${name}()`,
    from: from - wordsTypedOf(name, before.slice(0, from)).length,
    detail: `(${parameters})`,
    kind: 'function',
  }));
  const keywords = language === 'feel' ? KEYWORDS.map((label): Completion => ({ label, from, kind: 'keyword' })) : [];
  return [...roots, ...steps.values(), ...functions, ...keywords];
}
