import { Moment } from '../../values/moment.ts';
import { formatInstant } from '../../values/time.ts';
import { isList, type Value } from '../../values/value.ts';
import { spend, weigh } from '../budget.ts';
import { type Environment, type Evaluator, ExpressionError } from '../expression.ts';
import { asList, type Builtin } from './arguments.ts';
import { truthOf } from './comparison.ts';
import { askFeelin } from './feelin.ts';
import { costOf } from './iteration.ts';
import { LIST_FUNCTIONS } from './list-functions.ts';
import { NUMBER_FUNCTIONS } from './number-functions.ts';
import { Binding, type Lambda, lambdaOf, type Scope, withLocals } from './scope.ts';
import { formatSignature, type Signature, SIGNATURES } from './signatures.ts';
import { childOf, type FeelNode, FeelSyntaxError, nameOf } from './syntax.ts';
import { TEXT_FUNCTIONS } from './text-functions.ts';

const BUILTINS = new Map<string, Builtin>(
  Object.entries({
    ...TEXT_FUNCTIONS,
    ...LIST_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    not: (value: Value) => !truthOf(value, 'it'),
    'is defined': (value: Value) => value !== null,
    'get or else': (value: Value, otherwise: Value) => value ?? otherwise,
  }),
);

/** Null for any other parameter makes the result null. */
const TAKES_NULL = /^(?:value\d?|default|element|item…|newItem)$|\?$/;

export const parametersOf = (definition: FeelNode): string[] =>
  childOf(definition, 2).children.map((parameter) => nameOf(childOf(parameter, 0)));

export function compileLambda(node: FeelNode, scope: Scope): (environment: Environment) => Lambda {
  const parameters = parametersOf(node);
  const body = scope.compile(childOf(childOf(node, -1), 0), withLocals(scope, ...parameters));
  const cost = costOf(node);
  return (environment) => (values) => {
    spend(cost);
    return body(
      parameters.reduce((outer, name, index) => new Binding(outer, name, values[index] ?? null), environment),
    );
  };
}

/** The arguments in the order of the parameters; one that is left out is `undefined`. */
function argumentsOf(node: FeelNode, signature: Signature): (FeelNode | undefined)[] {
  const { parameters } = signature;
  const list = childOf(node, 2);
  const wrong = (): Error => new FeelSyntaxError(`expected the arguments of ${formatSignature(signature)}`, node);
  let given: (FeelNode | undefined)[] = list.children;
  if (list.type === 'NamedParameters') {
    const byName = new Map(list.children.map((named) => [nameOf(childOf(named, 0)), childOf(named, 1)]));
    given = parameters.map((parameter) => byName.get(parameter.replace(/[?…]$/, '')));
    if (given.filter(Boolean).length !== list.children.length) throw wrong();
    given.length = given.findLastIndex(Boolean) + 1;
  }
  if (given.length > parameters.length && !parameters.at(-1)?.endsWith('…')) throw wrong();
  if (parameters.some((parameter, index) => !given[index] && !parameter.endsWith('?'))) throw wrong();
  return given;
}

const compileAll = (nodes: (FeelNode | undefined)[], scope: Scope): Evaluator[] =>
  nodes.map((node) => (node ? scope.compile(node, scope) : () => null));

function compileBuiltin({ name, parameters }: Signature, builtin: Builtin, operands: Evaluator[]): Evaluator {
  const needed = parameters.flatMap((parameter, index) => (TAKES_NULL.test(parameter) ? [] : [index]));
  return (environment) => {
    const values = operands.map((operand) => operand(environment));
    for (const value of values) spend(isList(value) ? value.length : typeof value === 'string' ? value.length >> 3 : 1);
    if (needed.some((index) => values[index] === null)) return null;
    try {
      return weigh(builtin(...values));
    } catch (error) {
      throw error instanceof ExpressionError ? new ExpressionError(`${name}(): ${error.message}`) : error;
    }
  };
}

/** feelin has the rarer functions. A range is no value here, so it is handed over as its two ends. */
function compileRare(name: string, given: (FeelNode | undefined)[], scope: Scope): Evaluator {
  const nodes: (FeelNode | undefined)[] = [];
  const slot = (node: FeelNode | undefined): string => `v${nodes.push(node) - 1}`;
  const slots = given.map((node) => {
    const interval = node?.children.find(({ type }) => type === 'Interval');
    if (node?.type !== 'SimplePositiveUnaryTest' || !interval) return slot(node);
    return interval.children.map((part, index) => (index % 2 ? slot(part) : part.text)).join(' ');
  });
  const text = `${name}(${slots.join(', ')})`;
  const operands = compileAll(nodes, scope);
  return (environment) =>
    weigh(
      askFeelin(
        text,
        operands.map((operand) => operand(environment)),
        `${name}()`,
      ),
    );
}

function compileSort(listNode: FeelNode, precedesNode: FeelNode, scope: Scope): Evaluator {
  if (precedesNode.type !== 'FunctionDefinition') throw new FeelSyntaxError('expected function(a, b) …', precedesNode);
  const [list, lambda] = [scope.compile(listNode, scope), compileLambda(precedesNode, scope)];
  return (environment) => {
    const [items, precedes] = [list(environment), lambda(environment)];
    const before = (a: Value, b: Value): number => Number(truthOf(precedes([a, b]), 'sort()'));
    return items === null ? null : asList(items).toSorted((a, b) => before(b, a) - before(a, b));
  };
}

export function compileCall(node: FeelNode, scope: Scope): Evaluator {
  const name = nameOf(childOf(node, 0));
  const parameters = scope.functions.get(name);
  if (parameters) {
    const operands = compileAll(argumentsOf(node, { name, parameters: [...parameters] }), scope);
    return (environment) => lambdaOf(environment, name)?.(operands.map((operand) => operand(environment))) ?? null;
  }
  const signature = SIGNATURES.get(name);
  if (!signature) throw new FeelSyntaxError(`there is no function named ${name}`, childOf(node, 0));
  const given = argumentsOf(node, signature);
  if (name === 'now') return ({ now }) => new Moment('date and time', formatInstant(now));
  if (name === 'today') return ({ now }) => new Moment('date', formatInstant(now).replace(/T.*/, ''));
  if (name === 'sort' && given[0] && given[1]) return compileSort(given[0], given[1], scope);
  const builtin = BUILTINS.get(name);
  return builtin ? compileBuiltin(signature, builtin, compileAll(given, scope)) : compileRare(name, given, scope);
}
