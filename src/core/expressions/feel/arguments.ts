import { type Decimal, isNumeric } from '../../values/exact-number.ts';
import { type Context, isContext, isList, type Value } from '../../values/value.ts';
import { describeValue } from '../describe.ts';
import { ExpressionError } from '../expression.ts';
import { operandOf } from './arithmetic.ts';

export type Builtin = (...values: Value[]) => Value;

function reject(expected: string, value: Value): never {
  throw new ExpressionError(`expected ${expected}, not ${describeValue(value)}`);
}

export const asText = (value: Value): string => (typeof value === 'string' ? value : reject('a string', value));
export const asDecimal = (value: Value): Decimal => (isNumeric(value) ? operandOf(value) : reject('a number', value));
export const asContext = (value: Value): Context => (isContext(value) ? value : reject('a context', value));

/** FEEL takes a single value as a list of one. */
export const asList = (value: Value): readonly Value[] => (isList(value) ? value : [value]);

/** `sum([1, 2])` and `sum(1, 2)` are the same. */
export const itemsOf = (values: Value[]): readonly Value[] =>
  values.length === 1 ? asList(values[0] ?? null) : values;
