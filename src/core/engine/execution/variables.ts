import { type Environment, ExpressionError } from '../../expressions/expression.ts';
import { namesIn } from '../../expressions/inspect.ts';
import type { Condition } from '../../project/diagram.ts';
import { stringifyJson } from '../../values/json.ts';
import { type Context, EMPTY, entryOf, merged, type Value } from '../../values/value.ts';
import { conditionOf, type Formula } from '../model/formula.ts';
import { correlationIdOf } from '../routing/correlation-id.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import { Iteration, type Scope } from '../state/scope.ts';
import type { Received } from '../state/token.ts';
import { subscriptionsIn } from '../state/walk.ts';

type Given = Pick<Received, 'payload' | 'headers'>;

/** What an element's expressions see. A receiver's alias has no scope, and sees only its message. */
export class View implements Environment {
  private readonly run: Run;
  private readonly scope: Scope | undefined;
  readonly given: Given | undefined;
  private readonly predefined: Context | undefined;

  constructor(run: Run, scope: Scope | undefined, given?: Given, predefined?: Context) {
    this.run = run;
    this.scope = scope;
    this.given = given;
    this.predefined = predefined;
  }

  get now(): number {
    return this.run.clock.now;
  }

  lookup(name: string): Value | undefined {
    const { given, scope, predefined } = this;
    if (given !== undefined) {
      if (name === 'payload') return given.payload;
      if (name === 'headers') return given.headers;
    }
    if (predefined !== undefined && Object.hasOwn(predefined, name)) return predefined[name];
    if (scope === undefined) return undefined;
    if (name === 'instance') {
      const { instance } = scope;
      return { id: instance.name, process: instance.processId, correlationId: correlationIdOf(instance) };
    }
    for (let at: Scope | undefined = scope; at; at = at.parent) {
      const value = name === 'loopCounter' && at instanceof Iteration ? at.loopCounter : entryOf(at.variables, name);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  names(): string[] {
    const variables = this.scope ? visibleVariables(this.scope) : EMPTY;
    const fixed = ['payload', 'headers', 'instance', 'loopCounter'].filter((name) => this.lookup(name) !== undefined);
    return [...Object.keys({ ...variables, ...this.predefined }), ...fixed];
  }
}

export function evaluate(formula: Formula, view: View): Value {
  try {
    return formula.evaluate(view);
  } catch (error) {
    throw error instanceof ExpressionError ? expressionFault(formula, view, `failed: ${error.message}`) : error;
  }
}

/** A condition that is neither true nor false has no path that is not a guess. */
export function holds(formula: Formula, view: View): boolean {
  const value = evaluate(formula, view);
  if (typeof value === 'boolean') return value;
  throw expressionFault(formula, view, `gave ${preview(value)}, not true or false`);
}

/** For a condition that no choice of the user can stand in for. `undefined` when none is written. */
export function requireCondition(condition: Condition | undefined): Formula | undefined {
  if (!condition?.text.trim()) return undefined;
  const formula = conditionOf(condition);
  if (formula) return formula;
  throw new Fault('expression-failed', `The expression ${condition.text.trim()} cannot be read as FEEL.`);
}

export function expressionFault({ expression }: Formula, view: View, what: string): Fault {
  const seen = namesIn(expression).map((name) => {
    const value = view.lookup(name);
    return value === undefined ? `${name} is not set` : `${name} = ${preview(value)}`;
  });
  const values = seen.length ? ` It saw: ${seen.join(', ')}.` : '';
  return new Fault('expression-failed', `The expression ${expression.text} ${what.replace(/\.$/, '')}.${values}`);
}

const PREVIEW_LENGTH = 200;

export function preview(value: Value): string {
  const text = stringifyJson(value);
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
}

export function visibleVariables(scope: Scope): Context {
  if (!scope.parent) return scope.variables;
  const outer = visibleVariables(scope.parent);
  return scope.variables === EMPTY ? outer : { ...outer, ...scope.variables };
}

/** Goes to the nearest scope that has the variable, else to the instance. */
export function assign(run: Run, from: Scope, variable: string, value: Value, local = false): void {
  let scope = from;
  if (!local) while (scope.parent && !Object.hasOwn(scope.variables, variable)) scope = scope.parent;
  setVariables(run, scope, { [variable]: value });
}

export function assignAll(run: Run, from: Scope, values: Context): void {
  let scope = from;
  while (scope.parent && !hasAny(scope.variables, values)) scope = scope.parent;
  if (!scope.parent) setVariables(run, scope, values);
  else for (const name in values) assign(run, scope, name, values[name]!);
}

function hasAny(variables: Context, values: Context): boolean {
  for (const name in variables) if (Object.hasOwn(values, name)) return true;
  return false;
}

function setVariables(run: Run, scope: Scope, values: Context): void {
  const before = scope.variables;
  scope.variables = before === EMPTY ? values : merged(before, values);
  const { process } = scope.instance.deployment;
  if (!process.hasWatchers) return;
  // Each reply to one of many iterations repeats the shared fields, and must not make all the others look again.
  for (const name in values) {
    if (process.watches(name) && entryOf(before, name) !== values[name]) return refreshSubscriptions(run, scope);
  }
}

/** After the move, so that no listener sees half of an element's assignments. */
export function refreshSubscriptions(run: Run, scope: Scope): void {
  run.reactions.push(() => {
    for (const subscription of Array.from(subscriptionsIn(scope))) if (subscription.open) subscription.refresh(run);
  });
}
