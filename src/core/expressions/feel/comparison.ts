import { compareNumbers, isNumeric } from '../../values/exact-number.ts';
import { Moment } from '../../values/moment.ts';
import { equalValues, isList, typeOf, type Value } from '../../values/value.ts';
import { weigh } from '../budget.ts';
import { describeValue } from '../describe.ts';
import { type Environment, type Evaluator, ExpressionError } from '../expression.ts';
import { askFeelin } from './feelin.ts';
import type { Scope } from './scope.ts';
import { childOf, type FeelNode, FeelSyntaxError } from './syntax.ts';

/** Null is "unknown". */
export type Truth = boolean | null;
type Relation = (a: Value, b: Value) => Truth;
type Test = (value: Value, environment: Environment) => Truth;

const incomparable = (a: Value, b: Value): ExpressionError =>
  new ExpressionError(`cannot compare ${describeValue(a)} with ${describeValue(b)}`);

export function order(a: Value, b: Value): number {
  if (isNumeric(a) && isNumeric(b)) return compareNumbers(weigh(a), weigh(b));
  if (typeof a === 'string' && typeof b === 'string') return a < b ? -1 : a > b ? 1 : 0;
  if (!(a instanceof Moment && b instanceof Moment) || a.kind !== b.kind) throw incomparable(a, b);
  const text = 'if v0 < v1 then -1 else if v0 > v1 then 1 else if v0 = v1 then 0 else null';
  return Number(askFeelin(text, [a, b], 'a comparison'));
}

/** Equality within lists, where a value of another type is simply another value. */
export function same(a: Value, b: Value): boolean {
  if (a instanceof Moment && b instanceof Moment && a.kind === b.kind) return a.text === b.text || order(a, b) === 0;
  return equalValues(weigh(a), b);
}

function equal(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a === null || b === null || (typeof a === typeof b && typeof a !== 'object')) return false;
  if (typeOf(a) !== typeOf(b)) throw incomparable(a, b);
  return same(a, b);
}

const bothNumbers = (a: Value, b: Value): boolean => typeof a === 'number' && typeof b === 'number';
const difference = (a: Value, b: Value): number => (bothNumbers(a, b) ? Number(a) - Number(b) : order(a, b));
const less: Relation = (a, b) => (a === null || b === null ? null : difference(a, b) < 0);
const atMost: Relation = (a, b) => (a === null || b === null ? null : difference(a, b) <= 0);

function relationOf(operator: FeelNode): Relation {
  if (operator.text === '=') return equal;
  if (operator.text === '!=') return (a, b) => !equal(a, b);
  if (operator.text === '<') return less;
  if (operator.text === '<=') return atMost;
  return operator.text === '>' ? (a, b) => less(b, a) : (a, b) => atMost(b, a);
}

export function truthOf(value: Value, what: string): Truth {
  if (value === null || typeof value === 'boolean') return value;
  throw new ExpressionError(`${what} needs true or false, not ${describeValue(value)}`);
}

export const both = (a: Truth, b: Truth): Truth => (a === false || b === false ? false : a && b);
export const either = (a: Truth, b: Truth): Truth => (a || b ? true : a === null ? null : b);

function compileInterval(node: FeelNode, scope: Scope): Test {
  const [low, high] = [scope.compile(childOf(node, 1), scope), scope.compile(childOf(node, 3), scope)];
  const [above, below] = [node.text.startsWith('[') ? atMost : less, node.text.endsWith(']') ? atMost : less];
  return (value, environment) => both(above(low(environment), value), below(value, high(environment)));
}

/** The right side of `in`: `> 5`, `[1..10)`, a list, a value, or several of them. */
export function compileTest(node: FeelNode, scope: Scope): Test {
  if (node.type === 'Interval') return compileInterval(node, scope);
  if (node.type === 'PositiveUnaryTests' || node.type === 'List') {
    const items = node.type === 'List' ? node.children.slice(1, -1) : node.children;
    const tests = items.map((item) => compileTest(item, scope));
    return (value, environment) =>
      tests.reduce<Truth>((truth, test) => truth || either(truth, test(value, environment)), false);
  }
  if (node.type.endsWith('PositiveUnaryTest')) {
    if (node.children.length === 1) return compileTest(childOf(node, 0), scope);
    const [relation, operand] = [relationOf(childOf(node, 0)), scope.compile(childOf(node, 1), scope)];
    return (value, environment) => relation(value, operand(environment));
  }
  const operand = scope.compile(node, scope);
  return (value, environment) => {
    const allowed = operand(environment);
    return isList(allowed) ? allowed.some((item) => same(item, value)) : same(allowed, value);
  };
}

export function compileComparison(node: FeelNode, scope: Scope): Evaluator {
  const left = scope.compile(childOf(node, 0), scope);
  const operator = childOf(node, 1);
  if (operator.type === 'in') {
    const test = compileTest(childOf(node, node.children.length > 3 ? 3 : 2), scope);
    return (environment) => test(left(environment), environment);
  }
  if (scope.source.startsWith('==', operator.from)) {
    throw new FeelSyntaxError('FEEL compares with =, not ==', { from: operator.from, to: operator.from + 2 });
  }
  const right = scope.compile(childOf(node, 2), scope);
  if (operator.type === 'between') {
    const high = scope.compile(childOf(node, 4), scope);
    return (environment) => {
      const value = left(environment);
      return both(atMost(right(environment), value), atMost(value, high(environment)));
    };
  }
  const relation = relationOf(operator);
  return (environment) => relation(left(environment), right(environment));
}
