import { Moment } from '../values/moment.ts';
import { typeOf, type Value } from '../values/value.ts';

const MAX_LENGTH = 60;

/** A value within a sentence: `the string "a"`, `the number 1.10`. */
export function describeValue(value: Value): string {
  if (value === null) return 'null';
  const text = value instanceof Moment ? value.text : JSON.stringify(value);
  return `the ${typeOf(value)} ${text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text}`;
}
