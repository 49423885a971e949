// A token's way through one element: enter, complete, leave.
import { isContext } from '../../values/value.ts';
import type { Flow, Node } from '../model/node.ts';
import { EVENT } from '../state/event-log.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { closeSubscriptions } from '../state/subscription.ts';
import type { Received, Token } from '../state/token.ts';
import { rememberForCompensation } from './compensation.ts';
import { fail } from './faults.ts';
import { gatherQuantity, reconsiderJoins } from './joins.ts';
import { selectInclusively } from './paths.ts';
import { scopeIdle } from './scopes.ts';
import { interruptToken, makeReady, moveToken, removeToken, spawnToken } from './tokens.ts';
import { listenAside } from './triggers.ts';
import { assign, assignAll, evaluate, View } from './variables.ts';

const MOST_TOKENS_PER_FLOW = 10_000;

export function enter(run: Run, token: Token): void {
  const { node } = token;
  token.phase = 'resting';
  try {
    const { startQuantity, completionQuantity } = node.element;
    if (completionQuantity !== undefined) checkQuantity('completionQuantity', completionQuantity);
    if (startQuantity !== undefined && token.flow) {
      checkQuantity('startQuantity', startQuantity);
      if (!gatherQuantity(run, token, startQuantity)) return;
    }
    if (node.boundaries.length && !openBoundaries(run, token)) return;
    node.behavior.enter(run, token);
  } catch (error) {
    fail(run, token, error, reenter.bind(null, run, token));
  }
}

export function reenter(run: Run, token: Token): void {
  interruptToken(run, token);
  enter(run, token);
}

function checkQuantity(name: string, quantity: number): void {
  if (Number.isInteger(quantity) && quantity >= 1 && quantity <= MOST_TOKENS_PER_FLOW) return;
  throw new Fault('invalid-model', `Its ${name} is ${quantity}, and must be from 1 to ${MOST_TOKENS_PER_FLOW}.`);
}

/** False when a condition that was already true has taken the token away. */
export function openBoundaries(run: Run, token: Token): boolean {
  const { node } = token;
  for (const boundary of node.boundaries) listenAside(run, token, boundary);
  react(run);
  return token.node === node && token.phase === 'resting';
}

export function react(run: Run): void {
  while (run.reactions.size) run.reactions.shift()!();
}

/** `inner` is the subprocess run that has just ended: the assignments may read its variables. */
export function complete(run: Run, token: Token, received?: Received, inner?: Scope): void {
  try {
    absorb(run, token, received, inner);
  } catch (error) {
    fail(run, token, error, complete.bind(null, run, token, received, inner));
    return;
  }
  if (token.node.counterpart || inner) rememberForCompensation(token, inner);
  leave(run, token);
}

/** Runs the element's assignments, all or none; without any, takes the fields of what it received. */
export function absorb(run: Run, { node, scope }: Token, received?: Received, inner?: Scope): void {
  if (node.assignments.length) runAssignments(run, node, scope, new View(run, inner ?? scope, received));
  else if (received?.merges && isContext(received.payload)) assignAll(run, scope, received.payload);
}

function runAssignments(run: Run, node: Node, scope: Scope, view: View): void {
  const before: [Scope, Scope['variables']][] = [];
  for (let at: Scope | undefined = scope; at; at = at.parent) before.push([at, at.variables]);
  try {
    for (const { variable, formula, local } of node.assignments) {
      assign(run, scope, variable, evaluate(formula, view), local);
    }
  } catch (error) {
    for (const [at, variables] of before) at.variables = variables;
    throw error;
  }
}

function leave(run: Run, token: Token): void {
  const { node } = token;
  if (token.subscriptions) closeSubscriptions(run, token);
  let flows: readonly Flow[] | undefined = node.outgoing;
  try {
    if (node.behavior.select) flows = node.behavior.select(run, token);
    else if (!node.unconditional) flows = selectInclusively(run, token);
  } catch (error) {
    fail(run, token, error, leave.bind(null, run, token));
    return;
  }
  if (flows) take(run, token, flows);
}

/** The element is done, and the token goes on along these flows. */
export function take(run: Run, token: Token, flows: readonly Flow[]): void {
  const { node, scope } = token;
  recordCompletion(run, token);
  if (!flows.length) {
    consume(run, token);
    return;
  }
  const tokens = flows.length * (node.element.completionQuantity ?? 1);
  run.budget.left -= tokens - 1;
  for (let at = 0; at < tokens; at++) {
    const flow = flows[at % flows.length]!;
    run.log.addStep(EVENT['flow-taken'], flow, scope.instance);
    if (at > 0) spawnToken(run, scope, flow.target, flow);
    else {
      moveToken(token, flow.target, flow);
      makeReady(run, token);
    }
  }
  if (scope.extras) reconsiderJoins(run, scope);
}

export function recordCompletion(run: Run, { node, scope }: Token): void {
  // A loop's iterations have been counted one by one.
  if (!node.iteration) {
    run.log.addStep(EVENT['node-completed'], node, scope.instance);
    scope.instance.deployment.completions[node.index]!++;
  }
  scope.opener?.node.behavior.innerProgressed?.(run, scope.opener, scope);
}

export function consume(run: Run, token: Token): void {
  const { scope } = token;
  removeToken(run, token);
  if (!scope.first) scopeIdle(run, scope);
  else if (scope.extras) reconsiderJoins(run, scope);
}
