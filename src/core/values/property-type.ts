import { decimalOf, isDecimalText, isNumeric, isWhole, type Numeric } from './exact-number.ts';
import { Moment } from './moment.ts';
import { readInstant } from './time.ts';
import type { Value } from './value.ts';

export const PROPERTY_TYPES = ['string', 'int', 'double', 'decimal', 'boolean', 'time'] as const;
export type PropertyType = (typeof PROPERTY_TYPES)[number];

export interface Unreadable {
  readonly reason: 'missing-value' | 'wrong-type';
}

export const MISSING_VALUE: Unreadable = Object.freeze({ reason: 'missing-value' });
export const WRONG_TYPE: Unreadable = Object.freeze({ reason: 'wrong-type' });

const CANONICAL_INT = /^[1-9]\d{0,99}$/;

const isNumberOrItsText = (value: Value): value is Numeric | string =>
  typeof value === 'string' ? isDecimalText(value) : isNumeric(value);

function toExact(value: Value, type: 'int' | 'decimal'): string | Unreadable {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return String(value);
  if (typeof value === 'string' && CANONICAL_INT.test(value)) return value;
  if (!isNumberOrItsText(value)) return WRONG_TYPE;
  const decimal = decimalOf(value);
  return type === 'decimal' || isWhole(decimal) ? decimal.toString() : WRONG_TYPE;
}

function toDouble(value: Value): string | Unreadable {
  const double = isNumberOrItsText(value) ? Number(String(value)) : NaN;
  return Number.isFinite(double) ? String(double) : WRONG_TYPE;
}

function toBoolean(value: Value): string | Unreadable {
  if (value === true || value === 'true' || value === '1') return 'true';
  return value === false || value === 'false' || value === '0' ? 'false' : WRONG_TYPE;
}

function toTime(value: Value): string | Unreadable {
  // FEEL writes a zone as `@Europe/Paris`, and ISO 8601's extension as `[Europe/Paris]`.
  const text = value instanceof Moment ? value.text.replace(/@(.+)/, '[$1]') : value;
  return (typeof text === 'string' && readInstant(text)?.toString()) || WRONG_TYPE;
}

/** Readable text that is the same exactly when two values are equal in the type. */
export function toPropertyValue(value: Value | undefined, type: PropertyType): string | Unreadable {
  if (value === null || value === undefined || value === '') return MISSING_VALUE;
  switch (type) {
    case 'string':
      if (typeof value !== 'object') return String(value);
      return isNumeric(value) || value instanceof Moment ? value.toString() : WRONG_TYPE;
    case 'int':
    case 'decimal':
      return toExact(value, type);
    case 'double':
      return toDouble(value);
    case 'boolean':
      return toBoolean(value);
    case 'time':
      return toTime(value);
  }
}

/** Text stays a `string` unless it is plainly a time: `"007"` and `"7"` may be different orders. */
export function proposeType(value: Value): PropertyType {
  if (typeof value === 'boolean') return 'boolean';
  if (isNumeric(value)) return /^-?\d+$/.test(String(value)) ? 'int' : 'decimal';
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value) && readInstant(value) ? 'time' : 'string';
}
