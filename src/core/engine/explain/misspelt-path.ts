// An alias that finds nothing, and a field that it probably meant.
import leven from 'leven';
import type { Expression } from '../../expressions/expression.ts';
import { pathOf } from '../../expressions/inspect.ts';
import { MISSING_VALUE, toPropertyValue } from '../../values/property-type.ts';
import { preview } from '../execution/variables.ts';
import type { KeyReader } from '../routing/key-reader.ts';
import type { Message } from '../routing/message.ts';
import type { Run } from '../state/run.ts';
import { partsOf } from './alias-values.ts';
import type { NearMiss } from './explanation.ts';
import { type Field, fieldsOf, isReadBy } from './fields.ts';
import { code, say, type Subject, type Term } from './sentence.ts';

export interface MisspeltPath {
  reader: KeyReader;
  /** The property's position in the key, and the value that the field would give it. */
  at: number;
  part: string;
  nearMiss: NearMiss;
}

const letters = (name: string): string => name.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

/** The slips between two names, if they are few enough for one to be a misspelling of the other. */
export function slipsBetween(wanted: string, found: string): number {
  const [a, b] = [letters(wanted), letters(found)];
  const most = a.length < 4 ? 0 : 2;
  const slips = leven(a, b, { maxDistance: most + 1 });
  const isSwap = a.length === b.length && a.split('').sort().join('') === b.split('').sort().join('');
  return slips <= (a.length < 7 && !isSwap ? Math.min(most, 1) : most) ? slips : Infinity;
}

function distanceOf([root, ...path]: string[], [fieldRoot, ...steps]: string[]): number {
  const asWhole = root === fieldRoot ? slipsBetween(path.join(''), steps.join('')) : Infinity;
  const elsewhere = 3 + slipsBetween(path.at(-1) ?? '', steps.at(-1) ?? '');
  return Math.min(asWhole, elsewhere);
}

export function misspeltPathsIn(
  run: Run,
  message: Message,
  readers: readonly KeyReader[],
  subject: Subject = 'it',
): MisspeltPath[] {
  if (message.envelope.malformed !== undefined) return [];
  const aliases = readers.flatMap(({ formulas }) => formulas.flatMap((formula) => formula?.expression ?? []));
  let fields: Field[] | undefined;
  return readers.flatMap((reader) =>
    partsOf(run, reader, message).flatMap((missing, at) => {
      const alias = reader.formulas[at]?.expression;
      const path = alias && missing === MISSING_VALUE ? pathOf(alias) : undefined;
      if (!alias || !path) return [];
      const { type } = reader.table.properties[at]!;
      const [nearest] = (fields ??= fieldsOf(message))
        .map((field) => ({ field, distance: distanceOf(path, field.steps) }))
        .filter(({ distance }) => distance < Infinity)
        .sort((a, b) => a.distance - b.distance)
        .values()
        // A field that another alias reads is spelt as it should be.
        .filter(({ field }) => !aliases.some((other) => other.text !== alias.text && isReadBy(field, other)))
        .map(({ field }) => ({ field, part: toPropertyValue(field.node.value, type) }))
        .filter(({ part }) => typeof part === 'string');
      return nearest
        ? [
            {
              reader,
              at,
              part: nearest.part as string,
              nearMiss: nearMissOf(alias, nearest.field, subject === 'it' ? 'the message' : subject),
            },
          ]
        : [];
    }),
  );
}

function nearMissOf(alias: Expression, field: Field, message: Term | string): NearMiss {
  const { expression, value = null } = field.node;
  const uris = ({ namespaces = {} }: Expression): string => Object.values(namespaces).sort().join(', ') || 'none';
  const sentence =
    isReadBy(field, alias) && uris(alias) !== uris(expression)
      ? say`${code(alias.text)} is in another namespace: the alias has ${code(uris(alias))}, and ${message} ${code(uris(expression))}.`
      : say`The alias reads ${code(alias.text)}, and ${message} has ${code(expression.text)} = ${code(preview(value))}.`;
  return { kind: 'misspelt-path', sentence };
}
