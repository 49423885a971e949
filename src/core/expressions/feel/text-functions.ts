import { decimalOf, isDecimalText, isNumeric, numberFromDecimal } from '../../values/exact-number.ts';
import { Moment } from '../../values/moment.ts';
import { isContext, isList, type Value } from '../../values/value.ts';
import { spend } from '../budget.ts';
import { describeValue } from '../describe.ts';
import { ExpressionError } from '../expression.ts';
import { asList, asText, type Builtin } from './arguments.ts';
import { askFeelin } from './feelin.ts';
import { sliceOf } from './list-functions.ts';

function literalOf(value: Value): string {
  if (isList(value)) return `[${value.map(literalOf).join(', ')}]`;
  if (isContext(value)) {
    const entries = Object.entries(value).map(
      ([name, entry]) => `${/^\w+$/.test(name) ? name : JSON.stringify(name)}: ${literalOf(entry)}`,
    );
    return `{${entries.join(', ')}}`;
  }
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

function toNumber(from: Value, grouping: Value = null, point: Value = null): Value {
  if (isNumeric(from)) return from;
  let text = asText(from).trim();
  if (grouping !== null) text = text.replaceAll(asText(grouping), '');
  if (point !== null) text = text.replace(asText(point), '.');
  if (!isDecimalText(text)) throw new ExpressionError(`${describeValue(from)} is not a number`);
  return numberFromDecimal(decimalOf(text));
}

/** Positions count code points, so that a surrogate pair is one character. */
const charactersOf = (value: Value): string[] => Array.from(asText(value));

export const TEXT_FUNCTIONS: Record<string, Builtin> = {
  string: (from) => (typeof from === 'string' ? from : from instanceof Moment ? from.text : literalOf(from)),
  number: toNumber,
  'string length': (text) => charactersOf(text).length,
  'upper case': (text) => asText(text).toUpperCase(),
  'lower case': (text) => asText(text).toLowerCase(),
  trim: (text) => asText(text).trim(),
  substring: (text, start, length = null) => sliceOf(charactersOf(text), start, length).join(''),
  'substring before': (text, match) => asText(text).slice(0, Math.max(0, asText(text).indexOf(asText(match)))),
  'substring after'(text, match) {
    const index = asText(text).indexOf(asText(match));
    return index < 0 ? '' : asText(text).slice(index + asText(match).length);
  },
  contains: (text, match) => asText(text).includes(asText(match)),
  'starts with': (text, match) => asText(text).startsWith(asText(match)),
  'ends with': (text, match) => asText(text).endsWith(asText(match)),
  'string join'(list, delimiter = null) {
    const texts = asList(list).flatMap((item) => (item === null ? [] : [asText(item)]));
    const separator = asText(delimiter ?? '');
    spend((texts.length * separator.length) / 8);
    return texts.join(separator);
  },
  replace(input, pattern, replacement, flags = null) {
    // Paid for beforehand, since the result can be as long as the product of the two.
    spend((asText(input).length * asText(replacement).length) / 64);
    return askFeelin('replace(v0, v1, v2, v3)', [input, pattern, replacement, flags ?? ''], 'the pattern');
  },
};
