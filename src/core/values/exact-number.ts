import Big from 'big.js';
import { InputError } from '../input-error.ts';

/** Our own constructor, so that nobody else's settings reach it. Only absurd magnitudes print with an exponent. */
export const Decimal = Big();
Decimal.NE = -100;
Decimal.PE = 1000;
export type Decimal = Big;

// Big holds the exponent in a double, so a longer one would make different numbers equal.
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,15})?$/;
const OTHER_BASE = /^0(?:x[\da-fA-F]{1,256}|o[0-7]{1,256})$/;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

/** A number whose spelling a double would lose: `007`, `1.10`, `9007199254740993`. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toString(): string {
    return this.text;
  }

  /** JSON has no `007`, so such a spelling is written as the number that it means. */
  toJSON(): unknown {
    const { rawJSON } = JSON as JSON & { rawJSON: (text: string) => unknown };
    return rawJSON(JSON_NUMBER.test(this.text) ? this.text : decimalOf(this).toString());
  }
}

/** A JavaScript number stands for the decimal that is its shortest spelling. */
export type Numeric = number | ExactNumber;

export const isNumeric = (value: unknown): value is Numeric =>
  typeof value === 'number' || value instanceof ExactNumber;

export const isDecimalText = (text: string): boolean => DECIMAL.test(text);

/** Takes JSON's spellings and YAML's (`+1`, `.5`, `007`, `0x1F`). */
export function numberFromText(text: string): Numeric {
  const double = Number(text);
  if (Number.isFinite(double) && String(double) === text) return double;
  if (DECIMAL.test(text) || OTHER_BASE.test(text)) return new ExactNumber(text);
  throw new InputError(`${text.slice(0, 40)} is not a finite number with an exponent of at most 15 digits`);
}

export function decimalOf(number: Numeric | string): Decimal {
  const text = String(number);
  return new Decimal(OTHER_BASE.test(text) ? BigInt(text).toString() : text.replace(/^\+/, ''));
}

export const numberFromDecimal = (decimal: Decimal): Numeric => numberFromText(decimal.toString());

export function compareNumbers(a: Numeric, b: Numeric): number {
  if (typeof a === 'number' && typeof b === 'number') return a < b ? -1 : a > b ? 1 : 0;
  return decimalOf(a).cmp(decimalOf(b));
}

export const isWhole = (decimal: Decimal): boolean => decimal.c.length <= decimal.e + 1;

/** The double that stands for the same number, if there is one. */
export function exactDouble(number: Numeric): number | undefined {
  if (typeof number === 'number') return number;
  const double = Number(number.text);
  return Number.isFinite(double) && compareNumbers(double, number) === 0 ? double : undefined;
}
