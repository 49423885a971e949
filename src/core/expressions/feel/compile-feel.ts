import type { Value } from '../../values/value.ts';
import { resetBudget } from '../budget.ts';
import { type Environment, type Evaluator, ExpressionError, type SyntaxFault } from '../expression.ts';
import { compileNode } from './forms.ts';
import { fieldOf, plainPathOf } from './path.ts';
import type { Scope } from './scope.ts';
import { FeelSyntaxError, parseFeel, type Span } from './syntax.ts';

/** One way to read the text. Which one applies depends on the names that exist, as with `order-id`. */
interface Reading {
  evaluate: Evaluator;
  scope: Scope;
  names: Span[];
  fault?: SyntaxFault;
  withName: Map<Span, Reading>;
}

function read(source: string, names: Span[]): Reading {
  const scope: Scope = {
    source,
    locals: new Set(),
    functions: new Map(),
    free: new Set(),
    found: {},
    compile: compileNode,
  };
  const reading = { scope, names, withName: new Map() };
  try {
    return { ...reading, evaluate: compileNode(parseFeel(source, names), scope) };
  } catch (error) {
    const fault =
      error instanceof FeelSyntaxError
        ? error.fault
        : { text: 'the expression cannot be read', from: 0, to: source.length };
    const evaluate = (): never => {
      throw new ExpressionError(fault.text);
    };
    return { ...reading, evaluate, fault };
  }
}

function run(reading: Reading, environment: Environment): Value {
  const { found } = reading.scope;
  let value = null;
  resetBudget();
  try {
    value = reading.evaluate(environment);
  } catch (error) {
    if (!found.name)
      throw error instanceof RangeError ? new ExpressionError('the expression recurses too deeply') : error;
  }
  const { name } = found;
  if (!name) return value;
  found.name = undefined;
  return run(withName(reading, name), environment);
}

const withName = ({ withName: known, scope, names }: Reading, name: Span): Reading =>
  known.getOrInsertComputed(name, () => read(scope.source, [...names, name]));

// Checks, views and each new simulation ask about the same few texts, and parsing is the slow part.
const readings = new Map<string, Reading>();
const MAX_CACHED_READINGS = 20_000;

function readingOf(source: string): Reading {
  if (readings.size > MAX_CACHED_READINGS) readings.clear();
  return readings.getOrInsertComputed(source, () => read(source, []));
}

function compilePlainPath(root: string, fields: string[]): Evaluator {
  if (fields.length === 0) return (environment) => environment.lookup(root) ?? null;
  return (environment) => {
    resetBudget();
    let value = environment.lookup(root) ?? null;
    for (let at = 0; at < fields.length; at++) value = fieldOf(value, fields[at]!);
    return value;
  };
}

export function compileFeel(source: string): Evaluator {
  const [root, ...fields] = plainPathOf(source) ?? [];
  if (root !== undefined) return compilePlainPath(root, fields);
  let reading: Reading | undefined;
  return (environment) => run((reading ??= readingOf(source)), environment);
}

export const findFeelFault = (source: string): SyntaxFault | undefined =>
  plainPathOf(source) ? undefined : readingOf(source).fault;

export const freeNamesOf = (source: string): string[] =>
  plainPathOf(source)?.slice(0, 1) ?? [...readingOf(source).scope.free];
