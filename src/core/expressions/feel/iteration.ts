import { exactDouble, isNumeric } from '../../values/exact-number.ts';
import { isList, type Value } from '../../values/value.ts';
import { spend, weigh } from '../budget.ts';
import { describeValue } from '../describe.ts';
import { type Environment, type Evaluator, ExpressionError } from '../expression.ts';
import { compileTest, truthOf } from './comparison.ts';
import { Binding, FilterItem, type Scope, withLocals } from './scope.ts';
import { childOf, type FeelNode, nameOf } from './syntax.ts';

/** One turn costs more when its body is longer. */
export const costOf = (body: FeelNode): number => 2 + (body.text.length >> 2);

export function wholeNumber(value: Value | undefined): number {
  const double = isNumeric(value) ? exactDouble(value) : undefined;
  if (double !== undefined && Number.isSafeInteger(double)) return double;
  throw new ExpressionError(`expected a whole number of at most 15 digits, not ${describeValue(value ?? null)}`);
}

function range(first: Value, last: Value): Value {
  if (first === null || last === null) return null;
  const [from, to] = [wholeNumber(first), wholeNumber(last)];
  const length = Math.abs(to - from) + 1;
  spend(length * 2);
  return Array.from({ length }, (_, index) => (from < to ? from + index : from - index));
}

interface Loop {
  name: string;
  items: Evaluator;
}

function compileLoops(node: FeelNode, outer: Scope): { loops: Loop[]; scope: Scope } {
  let scope = outer;
  const loops = node.children.map((loop): Loop => {
    const name = nameOf(childOf(loop, 0));
    const domain = childOf(loop, 2);
    const first = scope.compile(childOf(domain, 0), scope);
    const last = domain.children.length > 1 && scope.compile(childOf(domain, 2), scope);
    scope = withLocals(scope, name);
    return { name, items: last ? (environment) => range(first(environment), last(environment)) : first };
  });
  return { loops, scope };
}

/** Visits each combination until `visit` is true. Null when a list is null. */
function iterate(
  loops: Loop[],
  environment: Environment,
  visit: (turn: Environment) => boolean,
  depth = 0,
): boolean | null {
  const loop = loops[depth];
  if (!loop) return visit(environment);
  const items = loop.items(environment);
  if (items === null) return null;
  if (!isList(items)) throw new ExpressionError(`"${loop.name} in" needs a list, not ${describeValue(items)}`);
  for (const item of items) {
    spend(2);
    const stopped = iterate(loops, new Binding(environment, loop.name, item), visit, depth + 1);
    if (stopped !== false) return stopped;
  }
  return false;
}

export function compileFor(node: FeelNode, outer: Scope): Evaluator {
  const { loops, scope } = compileLoops(childOf(node, 1), outer);
  const body = scope.compile(childOf(node, -1), withLocals(scope, 'partial'));
  const cost = costOf(node);
  const readsPartial = /\bpartial\b/.test(node.text);
  return (environment) => {
    const results: Value[] = [];
    const stopped = iterate(loops, environment, (turn) => {
      spend(readsPartial ? cost + (results.length >> 3) : cost);
      results.push(weigh(body(readsPartial ? new Binding(turn, 'partial', results.slice()) : turn)));
      return false;
    });
    return stopped === null ? null : results;
  };
}

export function compileQuantified(node: FeelNode, outer: Scope): Evaluator {
  const { loops, scope } = compileLoops(childOf(node, 1), outer);
  const condition = scope.compile(childOf(node, -1), scope);
  const some = childOf(node, 0).type === 'some';
  const cost = costOf(node);
  const decides = (turn: Environment): boolean => {
    spend(cost);
    return (truthOf(condition(turn), 'satisfies') === true) === some;
  };
  return (environment) => {
    const stopped = iterate(loops, environment, decides);
    return stopped === null ? null : stopped === some;
  };
}

/** A number in the brackets is a position, from 1 or from the end; anything else is a condition on each item. */
export function compileFilter(node: FeelNode, outer: Scope): Evaluator {
  const target = outer.compile(childOf(node, 0), outer);
  const inner = childOf(node, 2);
  const scope = withLocals(outer, 'item');
  const test = inner.type === 'SimplePositiveUnaryTest' && compileTest(inner, scope);
  const selector: Evaluator = test ? (turn) => test(turn.lookup('item') ?? null, turn) : scope.compile(inner, scope);
  const cost = costOf(inner);
  return (environment) => {
    const value = target(environment);
    if (value === null) return null;
    const items = isList(value) ? value : [value];
    const first = selector(new FilterItem(environment, items[0] ?? null));
    if (isNumeric(first)) {
      const position = wholeNumber(first);
      return position === 0 ? null : (items.at(position > 0 ? position - 1 : position) ?? null);
    }
    spend(items.length * cost);
    return items.filter((item, index) =>
      truthOf(index ? selector(new FilterItem(environment, item)) : first, 'a filter'),
    );
  };
}
