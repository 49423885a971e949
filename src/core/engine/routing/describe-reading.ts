import { ExpressionError } from '../../expressions/expression.ts';
import { MISSING_VALUE } from '../../values/property-type.ts';
import { preview, type View } from '../execution/variables.ts';
import type { KeyReader } from './key-reader.ts';

/** Why the reader has no value for its key: a sentence per property. */
export function describeUnreadable(reader: KeyReader, view: View): string {
  const { key, properties } = reader.table;
  if (!properties.length) return `The key ${key.name} does not exist, or lacks its properties.`;
  return properties
    .flatMap((_, at) => (typeof reader.readPart(at, view) === 'string' ? [] : describePart(reader, at, view)))
    .join(' ');
}

function describePart(reader: KeyReader, at: number, view: View): string {
  const { name, type } = reader.table.properties[at]!;
  const formula = reader.formulas[at];
  if (!formula) return `No expression is defined for ${name}.`;
  const subject = `${formula.expression.text}, for ${name},`;
  try {
    const value = formula.evaluate(view);
    if (reader.readPart(at, view) === MISSING_VALUE)
      return `${subject} gave ${value === '' ? 'empty text' : 'nothing'}.`;
    return `${subject} gave ${preview(value)}, which is no ${type}.`;
  } catch (error) {
    if (error instanceof ExpressionError) return `${subject} failed: ${error.message.replace(/\.$/, '')}.`;
    throw error;
  }
}
