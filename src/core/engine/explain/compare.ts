// Expected against actual, property by property, and the differences that have a name.
import { MISSING_VALUE } from '../../values/property-type.ts';
import type { Message } from '../routing/message.ts';
import type { KeyUse, Port } from '../routing/port.ts';
import type { Demand } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import { givenBy, partsOf, shownPart } from './alias-values.ts';
import type { Comparison, NearMiss } from './explanation.ts';
import { code, listOf, named, say, type Term } from './sentence.ts';
import { SPELLING_NAMES, spellingsBetween } from './spelling.ts';

export function compare(run: Run, port: Port, demands: readonly Demand[], message: Message): Comparison[] {
  return port.uses.flatMap((use, at) =>
    demands[at] === undefined ? [] : compareKey(run, use, demands[at]?.parts ?? [], message),
  );
}

export function compareKey(
  run: Run,
  { aliases, table }: KeyUse,
  wanted: readonly (string | undefined)[],
  message: Message,
): Comparison[] {
  return partsOf(run, aliases, message).map((part, at) => {
    const { name, type } = table.properties[at]!;
    const [want, has] = [wanted[at], typeof part === 'string' ? part : undefined];
    const spellings = type === 'string' && want && has && want !== has ? spellingsBetween(want, has) : [];
    let verdict: Comparison['verdict'] = spellings.length ? 'near' : want === has ? 'equal' : 'differs';
    if (has === undefined) verdict = part === MISSING_VALUE ? 'missing' : 'wrong-type';
    if (want === undefined) verdict = 'unset';
    return {
      key: table.key.id,
      property: name,
      expected: want && shownPart(want, type, spellings),
      actual: has === undefined ? givenBy(run, aliases, at, message).value : shownPart(has, type, spellings),
      verdict,
      spellings,
    };
  });
}

export const agrees = ({ verdict }: Comparison): boolean => verdict === 'equal' || verdict === 'near';

const DISTANCES: Record<Comparison['verdict'], number> = {
  equal: 0,
  near: 1,
  missing: 2,
  'wrong-type': 100,
  unset: 3,
  differs: 100,
};

/** Lower is nearer. */
export const distanceOf = (comparisons: readonly Comparison[]): number =>
  comparisons.reduce((sum, { verdict }) => sum + DISTANCES[verdict], comparisons.some(agrees) ? 0 : 10_000);

/** `other` is the instance or message that the reader is not looking at. */
export function nearMissesIn(comparisons: readonly Comparison[], other: Term): NearMiss[] {
  const differing = comparisons.filter(({ verdict }) => verdict === 'differs');
  const values = ({ expected = '', actual = '' }: Comparison) => say`expected ${code(expected)}, got ${code(actual)}`;
  if (differing.length === 1 && comparisons.some(agrees)) {
    const [only] = differing as [Comparison];
    if (comparisons.some(({ verdict }) => verdict === 'near')) return [];
    return [
      { kind: 'one-property', sentence: say`${other} differs only in ${named(only.property)}: ${values(only)}.` },
    ];
  }
  if (differing.length) return [];
  return comparisons
    .filter(({ verdict }) => verdict === 'near')
    .map((near) => {
      const how = listOf(near.spellings, (spelling) => SPELLING_NAMES[spelling]);
      const sentence = say`${other} differs in the ${how} of ${named(near.property)}: ${values(near)}.`;
      return { kind: near.spellings[0]!, sentence };
    });
}
