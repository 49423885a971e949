import { InputError } from '../input-error.ts';
import { compareNumbers, ExactNumber, isNumeric, numberFromText } from './exact-number.ts';
import { MAX_NESTING, tooDeep } from './limits.ts';
import { Moment } from './moment.ts';

/** Values are never changed in place, so payloads and variables share them freely. */
export type Value = null | boolean | string | number | ExactNumber | Moment | readonly Value[] | Context;

/** A plain object. Read it with `entryOf`: any name is an ordinary one, `__proto__` included. */
export interface Context {
  readonly [name: string]: Value;
}

export const EMPTY: Context = Object.freeze({});

export function isContext(value: Value | undefined): value is Context {
  if (typeof value !== 'object' || value === null) return false;
  return !(Array.isArray(value) || value instanceof ExactNumber || value instanceof Moment);
}

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

export function entryOf(context: Context, name: string): Value | undefined {
  const entry = context[name];
  // All else that an object inherits is a function, which no value is. This is faster than asking for each name.
  return typeof entry === 'function' || (name === '__proto__' && !Object.hasOwn(context, name)) ? undefined : entry;
}

/** For a context that is still being built. Plain assignment of `__proto__` would change its prototype. */
export function setEntry(context: Record<string, Value>, name: string, value: Value): void {
  if (name !== '__proto__') context[name] = value;
  else Object.defineProperty(context, name, { value, enumerable: true, writable: true, configurable: true });
}

/** The name of the value's type in FEEL. */
export function typeOf(value: Value): string {
  if (value === null) return 'null';
  if (typeof value !== 'object') return typeof value;
  if (value instanceof Moment) return value.kind;
  return isNumeric(value) ? 'number' : isList(value) ? 'list' : 'context';
}

/** A deep copy of a caller's data. As in JSON, an `undefined` field is left out and `toJSON` is honoured. */
export const toValue = (data: unknown): Value => copy(data, 0);

function copy(data: unknown, depth: number): Value {
  if (typeof data === 'string' || typeof data === 'boolean') return data;
  if (typeof data === 'object') return data === null ? null : copyObject(data, depth + 1);
  if (typeof data === 'number' && Number.isFinite(data)) return data === 0 ? 0 : data;
  if (typeof data === 'bigint') return numberFromText(String(data));
  if (data === undefined) return null;
  throw new InputError(`${typeof data === 'number' ? data : `a ${typeof data}`} cannot be a value`);
}

function copyObject(data: object, depth: number): Value {
  if (data instanceof ExactNumber || data instanceof Moment) return data;
  if (depth > MAX_NESTING) throw tooDeep();
  if (Object.getPrototypeOf(data) !== Object.prototype) {
    if (data instanceof Map) return copyObject(Object.fromEntries(data), depth);
    if (Symbol.iterator in data) return Array.from(data as Iterable<unknown>, (item) => copy(item, depth));
    if (data instanceof Date && Number.isNaN(data.getTime())) throw new InputError('an invalid Date cannot be a value');
    if ('toJSON' in data && typeof data.toJSON === 'function') return copy(data.toJSON(), depth);
  }
  // A spread copies the layout too, which is faster and smaller than building one field by field.
  const context: Record<string, unknown> = { ...data };
  for (const name in context) {
    const field = context[name];
    if (field === undefined) delete context[name];
    else if (typeof field !== 'string') context[name] = copy(field, depth);
  }
  return context as Context;
}

/** As `{ ...first, ...second }`, whose second spread is slow. */
export function merged(first: Context, second: Context): Context {
  const context = { ...first };
  for (const name in second) setEntry(context, name, second[name]!);
  return context;
}

/** Numbers are equal by value (`1.10` and `1.1`), and the order of a context's entries plays no part. */
export function equalValues(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (isNumeric(a)) return isNumeric(b) && compareNumbers(a, b) === 0;
  if (a instanceof Moment) return b instanceof Moment && a.kind === b.kind && a.text === b.text;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => equalValues(item, b[index]));
  if (!isContext(a) || !isContext(b)) return false;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => equalValues(a[name], entryOf(b, name)));
}
