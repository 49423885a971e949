import { MAX_NESTING } from '../values/limits.ts';
import { isContext, isList, type Value } from '../values/value.ts';
import { ExpressionError } from './expression.ts';

const MAX_STEPS = 5_000_000;

// Evaluation is synchronous and never nested, so one counter serves every expression.
let steps = 0;

export function resetBudget(): void {
  steps = 0;
}

export function spend(cost: number): void {
  steps += cost;
  if (steps > MAX_STEPS) throw new ExpressionError(`the expression was stopped at its limit of ${MAX_STEPS} steps`);
}

/** Charges for a value's whole size. Shared parts count each time, as they would when it is compared or written. */
export function weigh<Weighed extends Value>(value: Weighed, depth = 0): Weighed {
  spend(typeof value === 'string' ? 1 + (value.length >> 3) : 1);
  if (typeof value !== 'object') return value;
  if (depth > MAX_NESTING) throw new ExpressionError(`the result is nested more than ${MAX_NESTING} levels deep`);
  if (isList(value)) for (const item of value) weigh(item, depth + 1);
  else if (isContext(value)) for (const entry of Object.values(value)) weigh(entry, depth + 1);
  return value;
}
