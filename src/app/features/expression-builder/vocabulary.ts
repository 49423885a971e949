import type { Expression } from '../../../core/expressions/expression.ts';
import { SIGNATURES } from '../../../core/expressions/feel/signatures.ts';
import { feelName } from '../../../core/values/field-path.ts';
import type { PayloadNode } from '../../../core/values/payload-tree.ts';
import type { ExpressionContext } from './expression-context.ts';

const named = (name: string, text: string, summary: string, children: PayloadNode[] = []): PayloadNode => ({
  name,
  expression: { text, language: 'feel' },
  summary,
  children,
});

const PREDEFINED = [
  named('instance', 'instance', 'predefined', [
    named('id', 'instance.id', 'such as Sales#1'),
    named('process', 'instance.process', 'the process id'),
    named('correlationId', 'instance.correlationId', '32 hex digits'),
  ]),
  named('loopCounter', 'loopCounter', 'in a loop'),
  named('activationCount', 'activationCount', 'at a complex gateway'),
];

/** Everything that has a name in this language: the sample, the variables and the predefined names. */
export function namesOf(
  language: Expression['language'],
  context: ExpressionContext,
  sample: PayloadNode[],
): PayloadNode[] {
  const known = sample.filter(({ expression }) => expression.language === language);
  if (language === 'xpath') return known;
  const message =
    context.definition || context.type ? ['payload', 'headers'].map((name) => named(name, name, 'of the message')) : [];
  const variables = (context.variables ?? []).map((name) => named(name, feelName(name), 'variable'));
  const all = [...known, ...message, ...(context.messageOnly ? [] : [...variables, ...PREDEFINED])];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

const XPATH_FUNCTIONS = {
  string: 'node',
  number: 'node',
  'normalize-space': 'text',
  concat: 'a, b…',
  substring: 'text, start, length?',
  'substring-before': 'text, match',
  'substring-after': 'text, match',
  'upper-case': 'text',
  'lower-case': 'text',
  'string-length': 'text',
  'string-join': 'texts, separator',
  contains: 'text, match',
  'starts-with': 'text, match',
  'ends-with': 'text, match',
  'local-name': 'node?',
  count: 'nodes',
  sum: 'nodes',
  exists: 'nodes',
  not: 'condition',
  last: '',
};

export const FUNCTIONS: Record<Expression['language'], { name: string; parameters: string }[]> = {
  feel: [...SIGNATURES.values()].map(({ name, parameters }) => ({ name, parameters: parameters.join(', ') })),
  xpath: Object.entries(XPATH_FUNCTIONS).map(([name, parameters]) => ({ name, parameters })),
};
