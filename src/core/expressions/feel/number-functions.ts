import { Decimal } from '../../values/exact-number.ts';
import type { Value } from '../../values/value.ts';
import { ExpressionError } from '../expression.ts';
import { asDecimal, type Builtin, itemsOf } from './arguments.ts';
import { add, divide, MAX_DIGITS, multiply, resultOf } from './arithmetic.ts';
import { wholeNumber } from './iteration.ts';

type Rounding = (number: Decimal, places: number) => Decimal;

const towardZero: Rounding = (number, places) => number.round(places, Decimal.roundDown);
const awayFromZero: Rounding = (number, places) => number.round(places, Decimal.roundUp);
const halfUp: Rounding = (number, places) => number.round(places, Decimal.roundHalfUp);

function rounder(round: Rounding): Builtin {
  return (number, scale = null) => {
    const places = wholeNumber(scale ?? 0);
    if (Math.abs(places) > MAX_DIGITS) throw new ExpressionError(`the scale is limited to ${MAX_DIGITS}`);
    return resultOf(round(asDecimal(number), places));
  };
}

function halfDown(number: Decimal, places: number): Decimal {
  const isTie = number.c.at(-1) === 5 && number.c.length - number.e - 1 === places + 1;
  return (isTie ? towardZero : halfUp)(number, places);
}

/** The result has the sign of the divisor. */
function modulo(dividend: Value, divisor: Value): Value {
  const by = asDecimal(divisor);
  if (by.eq(0)) throw new ExpressionError('division by zero');
  return resultOf(asDecimal(dividend).mod(by).plus(by).mod(by));
}

function fold(values: Value[], operator: (a: Value, b: Value) => Value, start: number): Value {
  const items = itemsOf(values);
  return items.length === 0 ? null : items.reduce((result, item) => operator(result, item), start);
}

export const NUMBER_FUNCTIONS: Record<string, Builtin> = {
  sum: (...values) => fold(values, add, 0),
  product: (...values) => fold(values, multiply, 1),
  mean: (...values) => divide(fold(values, add, 0), itemsOf(values).length),
  floor: rounder((number, places) => (number.s < 0 ? awayFromZero : towardZero)(number, places)),
  ceiling: rounder((number, places) => (number.s < 0 ? towardZero : awayFromZero)(number, places)),
  decimal: rounder((number, places) => number.round(places, Decimal.roundHalfEven)),
  'round up': rounder(awayFromZero),
  'round down': rounder(towardZero),
  'round half up': rounder(halfUp),
  'round half down': rounder(halfDown),
  abs: (number) => resultOf(asDecimal(number).abs()),
  modulo,
  odd: (number) => modulo(number, 2) === 1,
  even: (number) => modulo(number, 2) === 0,
};
