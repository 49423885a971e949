import { entryOf, isList, type Value } from '../../values/value.ts';
import { ExpressionError } from '../expression.ts';
import { asContext, asList, asText, type Builtin, itemsOf } from './arguments.ts';
import { both, either, order, same, type Truth, truthOf } from './comparison.ts';
import { wholeNumber } from './iteration.ts';

/** Positions start at 1, and a negative one counts from the end. */
function indexOf(items: readonly unknown[], position: Value): number {
  const whole = wholeNumber(position);
  if (whole === 0) throw new ExpressionError('positions start at 1');
  return whole > 0 ? whole - 1 : items.length + whole;
}

export function sliceOf<Item>(items: readonly Item[], start: Value, length: Value): Item[] {
  const from = Math.max(0, indexOf(items, start));
  return items.slice(from, length === null ? undefined : from + Math.max(0, wholeNumber(length)));
}

function splice(list: Value, position: Value, removed: number, ...added: Value[]): Value {
  const items = asList(list);
  const index = indexOf(items, position);
  if (index < 0 || index + removed > items.length) throw new ExpressionError('the position is outside the list');
  return items.toSpliced(index, removed, ...added);
}

function distinct(items: readonly Value[]): Value[] {
  const texts = new Set<string>();
  const others: Value[] = [];
  return items.filter((item) => {
    if (typeof item === 'string') return !texts.has(item) && texts.add(item);
    return !others.some((other) => same(other, item)) && others.push(item);
  });
}

function extreme(items: readonly Value[], sign: number): Value {
  if (items.length === 0 || items.includes(null)) return null;
  return items.reduce((best, item) => (order(item, best) * sign > 0 ? item : best));
}

const flatten = (value: Value): Value[] => (isList(value) ? value.flatMap(flatten) : [value]);
const truthsOf = (values: Value[]): Truth[] => itemsOf(values).map((item) => truthOf(item, 'each item'));

export const LIST_FUNCTIONS: Record<string, Builtin> = {
  count: (list) => asList(list).length,
  'list contains': (list, element) => asList(list).some((item) => same(item, element)),
  'index of': (list, element) => asList(list).flatMap((item, index) => (same(item, element) ? [index + 1] : [])),
  sublist: (list, start, length = null) => sliceOf(asList(list), start, length),
  append: (list, ...items) => [...asList(list), ...items],
  concatenate: (...lists) => lists.flatMap(asList),
  union: (...lists) => distinct(lists.flatMap(asList)),
  'distinct values': (list) => distinct(asList(list)),
  flatten,
  reverse: (list) => asList(list).toReversed(),
  sort: (list) => asList(list).toSorted(order),
  'insert before': (list, position, item) => splice(list, position, 0, item),
  remove: (list, position) => splice(list, position, 1),
  'list replace': (list, position, item) => splice(list, position, 1, item),
  min: (...values) => extreme(itemsOf(values), -1),
  max: (...values) => extreme(itemsOf(values), 1),
  all: (...values) => truthsOf(values).reduce(both, true),
  any: (...values) => truthsOf(values).reduce(either, false),
  'get value': (context, key) =>
    asList(key).reduce<Value>(
      (value, name) => (value === null ? null : (entryOf(asContext(value), asText(name)) ?? null)),
      context,
    ),
  'get entries': (context) => Object.entries(asContext(context)).map(([key, value]) => ({ key, value })),
  'context put': (context, key, value) => ({ ...asContext(context), [asText(key)]: value }),
  'context merge': (...contexts) =>
    Object.fromEntries(itemsOf(contexts).flatMap((item) => Object.entries(asContext(item)))),
};
