import type { Expression } from '../../../core/expressions/expression.ts';
import { type AliasSource, type Reading, readingOf } from '../../../core/project/correlation/reading.ts';
import type { PropertyType } from '../../../core/values/property-type.ts';
import { useOutcomes } from '../expression-builder/trials/use-outcomes.ts';

const PENDING: Reading = { text: 'Evaluating…', isFault: false };

/** Each alias's value on the sample, or why it has none. Their formats must be loaded. */
export function useReadings(
  source: AliasSource,
  aliases: { expression: Expression | undefined; type: PropertyType }[],
): Reading[] {
  const { definition, sample } = source;
  const outcomes = useOutcomes(
    aliases.map(({ expression, type }) =>
      definition && sample !== undefined && expression ? { source: definition, sample, expression, type } : undefined,
    ),
  );
  return outcomes.map((outcome, index) =>
    outcome === 'pending' ? PENDING : readingOf(source, aliases[index]!.expression, outcome),
  );
}
