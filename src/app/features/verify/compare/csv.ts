import { describeOutcome } from '../../../../core/analysis/compare/describe-outcome.ts';
import { ruleSetOf } from '../../../../core/engine/routing/rule-sets.ts';
import { formatCsv } from '../../../../core/values/csv.ts';
import type { ComparisonTable } from '../../../worker/verify/service.ts';

/** With a byte order mark, without which spreadsheets guess the encoding. */
export function csvOf({ verdicts, messages, differences }: ComparisonTable): string {
  const byMessage = Map.groupBy(differences, ({ message }) => message);
  const causesAt = (message: number | undefined): string =>
    (byMessage.get(message) ?? [])
      .flatMap(({ rules, causes }) =>
        causes.map(
          (one) => `${ruleSetOf(rules).label}: ${one.question}: ${one.answer} (${one.source ?? 'an assumption'}).`,
        ),
      )
      .join(' ');
  const rows = messages.map(({ name, keys, outcomes }, at) => [
    at + 1,
    name,
    keys.map(({ text }) => text).join('; '),
    ...verdicts.map(({ rules }) => describeOutcome(outcomes[rules])),
    causesAt(at + 1),
  ]);
  const header = [
    'Number',
    'Message',
    'Key values',
    ...verdicts.map(({ rules }) => ruleSetOf(rules).label),
    'Why they differ',
  ];
  const result = [
    '',
    'Scenario result',
    '',
    ...verdicts.map(({ passed }) => (passed ? 'passes' : 'fails')),
    causesAt(undefined),
  ];
  return `\uFEFF${formatCsv([header, ...rows, result])}`;
}
