import type { ExactNumber } from './exact-number.ts';
import type { Moment } from './moment.ts';

/** Values are never changed in place, so payloads and variables share them freely. */
export type Value = null | boolean | string | number | ExactNumber | Moment | readonly Value[] | Context;

/** A plain object. Read it with `entryOf`: any name is an ordinary one, `__proto__` included. */
export interface Context {
  readonly [name: string]: Value;
}

export const EMPTY: Context = Object.freeze({});

export function isContext(value: Value | undefined): value is Context {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function entryOf(context: Context, name: string): Value | undefined {
  return Object.hasOwn(context, name) ? context[name] : undefined;
}
