import { ExpressionError } from '../../expressions/expression.ts';
import { MISSING_VALUE, type PropertyType } from '../../values/property-type.ts';
import { preview, View } from '../execution/variables.ts';
import type { KeyReader } from '../routing/key-reader.ts';
import type { Message } from '../routing/message.ts';
import type { Port } from '../routing/port.ts';
import type { Run } from '../state/run.ts';
import type { AliasValue } from './explanation.ts';
import type { Parts } from './search/labels.ts';
import { revealed, type Spelling } from './spelling.ts';

export const readersOf = (ports: readonly Port[]): KeyReader[] => [
  ...new Set(ports.flatMap(({ uses }) => uses.map(({ aliases }) => aliases))),
];

export function partsOf(run: Run, reader: KeyReader, message: Message): Parts {
  if (message.envelope.malformed !== undefined) return reader.formulas.map(() => MISSING_VALUE);
  const view = new View(run, undefined, message);
  return reader.formulas.map((_, at) => reader.readPart(at, view));
}

export const shownPart = (part: string, type: PropertyType, spellings?: readonly Spelling[]): string =>
  type === 'string' ? revealed(part, spellings) : part;

/** What an alias gave, before it was converted. */
export function givenBy(
  run: Run,
  reader: KeyReader,
  at: number,
  message: Message,
): { value?: string; failure?: string } {
  try {
    const value = reader.formulas[at]?.evaluate(new View(run, undefined, message)) ?? null;
    return value === null ? {} : { value: preview(value) };
  } catch (error) {
    if (error instanceof ExpressionError) return { failure: error.message.replace(/\.$/, '') };
    throw error;
  }
}

export function aliasValuesOf(run: Run, message: Message, ports: readonly Port[]): AliasValue[] {
  if (message.envelope.malformed !== undefined) return [];
  return readersOf(ports).flatMap((reader) =>
    partsOf(run, reader, message).map((part, at) => {
      const { name, type } = reader.table.properties[at]!;
      const expression = reader.formulas[at]?.expression.text;
      const alias = { key: reader.table.key.id, property: name, expression };
      if (typeof part === 'string') return { ...alias, value: shownPart(part, type), fault: undefined };
      const { value, failure } = givenBy(run, reader, at, message);
      const missing = expression === undefined ? 'no alias' : 'no value';
      return { ...alias, value, fault: part === MISSING_VALUE ? missing : (failure ?? `not a valid ${type}`) };
    }),
  );
}
