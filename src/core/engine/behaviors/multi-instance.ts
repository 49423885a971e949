import type { MultiInstance } from '../../project/diagram.ts';
import { toPropertyValue } from '../../values/property-type.ts';
import { EMPTY, type Value } from '../../values/value.ts';
import { keepCompensable } from '../execution/compensation.ts';
import { complete } from '../execution/flow.ts';
import { beginIteration } from '../execution/scopes.ts';
import { abortInnerScopes } from '../execution/tokens.ts';
import { evaluate, expressionFault, preview, requireCondition, View } from '../execution/variables.ts';
import { formulaOf } from '../model/formula.ts';
import { sizeOf } from '../state/few.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { progressOf, type Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

const MOST_ITERATIONS = 1_000_000;

const loopOf = (token: Token): MultiInstance => token.node.element.loop as MultiInstance;

export const multiInstance: Behavior = {
  enter(run, token) {
    const view = new View(run, token.scope);
    const items = itemsOf(loopOf(token), view);
    const count = items?.length ?? cardinalityOf(loopOf(token), view);
    if (count > MOST_ITERATIONS) {
      throw new Fault('too-many-iterations', `It would run ${count} times, and the limit is ${MOST_ITERATIONS}.`);
    }
    run.budget.earn(count);
    token.progress = { kind: 'multiInstance', items, count, started: 0 };
    proceed(run, token);
  },
  innerEnded(run, token, iteration) {
    const finished = isFinished(run, token, iteration);
    keepCompensable(iteration);
    if (!finished) return proceed(run, token);
    abortInnerScopes(run, token);
    complete(run, token);
  },
};

function proceed(run: Run, token: Token): void {
  const { sequential, forEach } = loopOf(token);
  const progress = progressOf(token, 'multiInstance');
  while (progress.started < progress.count && !(sequential && token.inner)) {
    const variables = forEach ? { [forEach.as]: progress.items![progress.started]! } : EMPTY;
    beginIteration(run, token, variables, ++progress.started);
  }
  if (!token.inner) complete(run, token);
}

function isFinished(run: Run, token: Token, iteration: Scope): boolean {
  const condition = requireCondition(loopOf(token).completionCondition);
  if (!condition) return false;
  const { count, started } = progressOf(token, 'multiInstance');
  const active = sizeOf(token.inner);
  // The standard's names, and those of Camunda 7 and Flowable.
  const counts = ['numberOf', 'nrOf'].flatMap((prefix): [string, Value][] => [
    [`${prefix}Instances`, count],
    [`${prefix}ActiveInstances`, active],
    [`${prefix}CompletedInstances`, started - active],
  ]);
  return evaluate(condition, new View(run, iteration, undefined, Object.fromEntries(counts))) === true;
}

function itemsOf({ forEach }: MultiInstance, view: View): readonly Value[] | undefined {
  if (!forEach) return undefined;
  const formula = formulaOf(forEach.in);
  const items = evaluate(formula, view);
  if (Array.isArray(items)) return items as readonly Value[];
  throw expressionFault(formula, view, `gave ${preview(items)}, not a list`);
}

function cardinalityOf({ cardinality }: MultiInstance, view: View): number {
  const formula = requireCondition(cardinality);
  if (!formula) throw new Fault('invalid-model', 'It is multi-instance, but has neither a list nor a count.');
  const value = evaluate(formula, view);
  const count = toPropertyValue(value, 'int');
  if (typeof count === 'string' && Number(count) >= 0) return Number(count);
  throw expressionFault(formula, view, `gave ${preview(value)}, not a whole number of zero or more`);
}
