import type { Comparison, Difference } from '../core/analysis/compare/compare.ts';
import { instanceNameIn } from '../core/engine/place.ts';
import { styleText } from './builtins.ts';
import { plain } from './plain.ts';

/** A table with a row for each message, then each rule set's first difference with its cause. */
export function comparisonLines({ reports, messages, differences }: Comparison): string[] {
  const marked = new Set(differences.map(({ rules, message }) => `${rules} ${message}`));
  const rows = messages.map(({ name, keys, outcomes }, at) => [
    plain(`${at + 1} ${name} ${keys[0]?.text ?? ''}`),
    ...reports.map(({ rules }) => {
      const { state = 'never sent', to = [] } = outcomes[rules] ?? {};
      const instances = to.map(instanceNameIn);
      return plain([marked.has(`${rules} ${at + 1}`) ? `*${state}` : state, ...instances].join(' '));
    }),
  ]);
  const table = [
    ['message', ...reports.map(({ rules }) => rules)],
    ...rows,
    ['scenario', ...reports.map(({ passed }) => (passed ? 'passes' : 'fails'))],
  ];
  const widths = table[0]!.map((_, column) => table.reduce((most, row) => Math.max(most, row[column]!.length), 0));
  const firsts = differences.filter(({ first }) => first);
  return [
    ...table.map((row, at) => {
      const line = row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd();
      return at === differences[0]?.message ? `${line}  ${styleText('yellow', '<- first difference')}` : line;
    }),
    '',
    ...firsts.flatMap(differenceLines),
    firsts.length
      ? `${firsts.length} of ${reports.length - 1} rule sets differ from safe (*)`
      : 'All rule sets route alike',
  ];
}

function differenceLines({ rules, message, text, causes }: Difference): string[] {
  return [
    `${styleText('yellow', rules)}${message ? `, message ${message}` : ''}: ${plain(text)}`,
    ...causes.map(
      ({ question, answer, source }) =>
        `  ${question}: ${answer}. ${styleText('dim', `(${source ?? 'an assumption'})`)}`,
    ),
  ];
}
