import { Decimal, decimalOf, isNumeric, isWhole, type Numeric, numberFromDecimal } from '../../values/exact-number.ts';
import { Moment } from '../../values/moment.ts';
import type { Value } from '../../values/value.ts';
import { spend, weigh } from '../budget.ts';
import { describeValue } from '../describe.ts';
import { ExpressionError } from '../expression.ts';
import { askFeelin } from './feelin.ts';

export const MAX_DIGITS = 1000;
/** FEEL's precision, which only a quotient needs. */
const QUOTIENT_DIGITS = 34;

/** The limit keeps `1e999999999 + 1` from being written out. */
export function operandOf(number: Numeric): Decimal {
  return withinLimit(decimalOf(number));
}

function withinLimit(decimal: Decimal): Decimal {
  if (decimal.c.length > MAX_DIGITS || Math.abs(decimal.e) >= MAX_DIGITS) {
    throw new ExpressionError(`arithmetic is limited to numbers of ${MAX_DIGITS} digits`);
  }
  spend(20 + (((decimal.c.length + Math.abs(decimal.e)) ** 2) >> 5));
  return decimal;
}

export const resultOf = (decimal: Decimal): Numeric => numberFromDecimal(withinLimit(decimal));

/** A quotient keeps its whole part, and at least 34 digits. */
function quotient(a: Decimal, b: Decimal): Decimal {
  if (b.eq(0)) throw new ExpressionError('division by zero');
  const digits = Math.max(QUOTIENT_DIGITS, a.c.length + 1, a.e - b.e + 1);
  Decimal.DP = Math.max(0, digits - (a.e - b.e)) + QUOTIENT_DIGITS;
  spend(Decimal.DP * 4);
  return a.div(b).prec(digits, Decimal.roundHalfEven);
}

function power(base: Decimal, exponent: Decimal): Decimal {
  const count = Math.abs(exponent.toNumber());
  if (count * Math.max(base.c.length, Math.abs(base.e)) > 4 * MAX_DIGITS) {
    throw new ExpressionError(`arithmetic is limited to numbers of ${MAX_DIGITS} digits`);
  }
  const product = base.pow(count);
  return exponent.lt(0) ? quotient(new Decimal(1), withinLimit(product)) : product;
}

type Operator = (a: Value, b: Value) => Value;

function exact(symbol: string, calculate: (a: Decimal, b: Decimal) => Decimal): Operator {
  return (a, b) => {
    if (isNumeric(a) && isNumeric(b)) return resultOf(calculate(operandOf(a), operandOf(b)));
    if (a === null || b === null) return null;
    if (a instanceof Moment || b instanceof Moment) return askFeelin(`v0 ${symbol} v1`, [a, b], symbol);
    const hint = typeof a === 'string' || typeof b === 'string' ? '; convert one with string() or number()' : '';
    throw new ExpressionError(`${symbol} cannot use ${describeValue(a)} and ${describeValue(b)}${hint}`);
  };
}

/** Doubles are exact while operands and result are all safe integers. */
function withIntegers(calculate: (a: number, b: number) => number, otherwise: Operator): Operator {
  return (a, b) => {
    if (typeof a !== 'number' || typeof b !== 'number') return otherwise(a, b);
    const result = calculate(a, b) + 0;
    return Number.isSafeInteger(a) && Number.isSafeInteger(b) && Number.isSafeInteger(result)
      ? result
      : otherwise(a, b);
  };
}

const addNumbers = withIntegers(
  (a, b) => a + b,
  exact('+', (a, b) => a.plus(b)),
);
const raise = exact('**', power);

export const add: Operator = (a, b) =>
  typeof a === 'string' && typeof b === 'string' ? weigh(a + b) : addNumbers(a, b);
const subtract = withIntegers(
  (a, b) => a - b,
  exact('-', (a, b) => a.minus(b)),
);
export const multiply = withIntegers(
  (a, b) => a * b,
  exact('*', (a, b) => a.times(b)),
);
export const divide = exact('/', quotient);
const exponentiate: Operator = (a, b) =>
  isNumeric(b) && !isWhole(decimalOf(b)) ? askFeelin('v0 ** v1', [a, b], '**') : raise(a, b);

export const OPERATORS: ReadonlyMap<string, Operator> = new Map(
  Object.entries({ '+': add, '-': subtract, '*': multiply, '/': divide, '**': exponentiate, '^': exponentiate }),
);
