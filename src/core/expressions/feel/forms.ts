import { isDecimalText, numberFromText } from '../../values/exact-number.ts';
import { Moment } from '../../values/moment.ts';
import { isList, setEntry, typeOf, type Value } from '../../values/value.ts';
import { weigh } from '../budget.ts';
import type { Environment, Evaluator } from '../expression.ts';
import { multiply, OPERATORS } from './arithmetic.ts';
import { compileCall, compileLambda, parametersOf } from './call.ts';
import { both, compileComparison, either, truthOf } from './comparison.ts';
import { askFeelin } from './feelin.ts';
import { compileFilter, compileFor, compileQuantified } from './iteration.ts';
import { compilePath, compileVariable } from './path.ts';
import { Binding, type Scope, withLocals } from './scope.ts';
import { childOf, type FeelNode, FeelSyntaxError, nameOf, stringOf } from './syntax.ts';

type Form = (node: FeelNode, scope: Scope) => Evaluator;

const constant =
  (value: Value): Evaluator =>
  () =>
    value;
const part = (node: FeelNode, index: number, scope: Scope): Evaluator => compileNode(childOf(node, index), scope);

const compileNumber: Form = (node) => {
  const text = node.text.replaceAll(/\s/g, '');
  if (!isDecimalText(text)) throw new FeelSyntaxError(`${node.text} is not a number that can be used`, node);
  return constant(numberFromText(text));
};

const compileArithmetic: Form = (node, scope) => {
  const right = part(node, -1, scope);
  const operator = OPERATORS.get(childOf(node, -2).text);
  if (node.children.length === 2 || !operator) return (environment) => multiply(right(environment), -1);
  const left = part(node, 0, scope);
  return (environment) => operator(left(environment), right(environment));
};

/** The right side is not evaluated once the left decides, so the left can guard it. */
function junction(word: string, decisive: boolean, combine: typeof both): Form {
  return (node, scope) => {
    const [left, right] = [part(node, 0, scope), part(node, 2, scope)];
    return (environment) => {
      const first = truthOf(left(environment), word);
      return first === decisive ? first : combine(first, truthOf(right(environment), word));
    };
  };
}

const compileIf: Form = (node, scope) => {
  const [condition, yes, no] = [part(node, 1, scope), part(node, 3, scope), part(node, 5, scope)];
  return (environment) => (truthOf(condition(environment), 'if') ? yes(environment) : no(environment));
};

const compileList: Form = (node, scope) => {
  const items = node.children.slice(1, -1).map((item) => compileNode(item, scope));
  return (environment) => weigh(items.map((item) => item(environment)));
};

/** Each entry sees those before it. One that is a function can be called by them, and is left out of the result. */
const compileContext: Form = (node, outer) => {
  let scope = outer;
  const entries = node.children.slice(1, -1).map((entry) => {
    const [key, value] = [childOf(childOf(entry, 0), 0), childOf(entry, 1)];
    const name = key.type === 'StringLiteral' ? stringOf(key) : nameOf(key);
    if (value.type === 'FunctionDefinition') {
      scope = { ...scope, functions: new Map(scope.functions).set(name, parametersOf(value)) };
      return { name, lambda: compileLambda(value, scope) };
    }
    const evaluate = compileNode(value, scope);
    scope = withLocals(scope, name);
    return { name, evaluate };
  });
  return (environment) => {
    const context: Record<string, Value> = {};
    let visible: Environment = environment;
    for (const { name, evaluate, lambda } of entries) {
      const binding: Binding = new Binding(visible, name, evaluate ? evaluate(visible) : null);
      if (lambda) binding.lambda = lambda(binding);
      else setEntry(context, name, weigh(binding.value, 1));
      visible = binding;
    }
    return context;
  };
};

const compileMoment: Form = (node, scope) => {
  if (node.children.length > 1) return compileCall(node, scope);
  const text = stringOf(childOf(childOf(node, 0), 0));
  const kind = /^-?P/.test(text)
    ? 'duration'
    : /^\d\d:/.test(text)
      ? 'time'
      : text.includes('T')
        ? 'date and time'
        : 'date';
  let moment: Value | undefined;
  return () => (moment ??= askFeelin(`${kind}(v0)`, [text], '@'));
};

const TYPES = /^(?:number|string|boolean|context|list|date|time|date and time|duration)$/;

function compileType(name: string, node: FeelNode): (value: Value) => boolean {
  if (name === 'Any') return (value) => value !== null;
  if (TYPES.test(name)) return (value) => typeOf(value) === name;
  if (name === 'years and months duration' || name === 'days and time duration') {
    const byMonths = name.startsWith('years');
    return (value) =>
      value instanceof Moment && value.kind === 'duration' && /^[^T]*[YM]/.test(value.text) === byMonths;
  }
  const itemType = /^list ?<(.*)>$/.exec(name)?.[1];
  if (!itemType) throw new FeelSyntaxError(`"instance of" does not know the type ${name}`, node);
  const isItem = compileType(itemType.trim(), node);
  return (value) => isList(value) && weigh(value).every((item) => item === null || isItem(item));
}

const compileInstanceOf: Form = (node, scope) => {
  const [value, isOfType] = [part(node, 0, scope), compileType(nameOf(childOf(node, -1)), childOf(node, -1))];
  return (environment) => isOfType(value(environment));
};

const FORMS = new Map<string, Form>([
  ['null', () => constant(null)],
  ['BooleanLiteral', ({ text }) => constant(text === 'true')],
  ['StringLiteral', (node) => constant(stringOf(node))],
  ['NumericLiteral', compileNumber],
  ['DateTimeLiteral', compileMoment],
  ['VariableName', compileVariable],
  ['PathExpression', compilePath],
  ['ParenthesizedExpression', (node, scope) => part(node, 1, scope)],
  ['ArithmeticExpression', compileArithmetic],
  ['Comparison', compileComparison],
  ['Conjunction', junction('and', false, both)],
  ['Disjunction', junction('or', true, either)],
  ['IfExpression', compileIf],
  ['List', compileList],
  ['Context', compileContext],
  ['ForExpression', compileFor],
  ['QuantifiedExpression', compileQuantified],
  ['FilterExpression', compileFilter],
  ['FunctionInvocation', compileCall],
  ['InstanceOfExpression', compileInstanceOf],
]);

export function compileNode(node: FeelNode, scope: Scope): Evaluator {
  const form = FORMS.get(node.type);
  if (form) return form(node, scope);
  if (node.type === 'SimplePositiveUnaryTest')
    throw new FeelSyntaxError(`${node.text} is a test: put it after "in"`, node);
  throw new FeelSyntaxError(`${node.text} cannot be used as a value`, node);
}
