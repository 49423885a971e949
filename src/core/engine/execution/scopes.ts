import { type Context, EMPTY } from '../../values/value.ts';
import type { Body, Node } from '../model/node.ts';
import { leaveConversations } from '../routing/held.ts';
import { releaseKeys } from '../routing/keys.ts';
import { EVENT } from '../state/event-log.ts';
import { excluding, including } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import { type Deployment, Instance, Iteration, Scope, type ScopeState } from '../state/scope.ts';
import { closeSubscriptions } from '../state/subscription.ts';
import type { Token } from '../state/token.ts';
import { attempt } from './faults.ts';
import { cancelTokens, spawnToken } from './tokens.ts';
import { listenAside } from './triggers.ts';

/** An instance costs more memory than a move, so a storm of them meets the budget sooner. */
const STEPS_PER_INSTANCE = 10;

export function createInstance(run: Run, deployment: Deployment, variables: Context, caller?: Token): Instance {
  const instance = new Instance(deployment, caller, variables);
  deployment.live++;
  run.budget.left -= STEPS_PER_INSTANCE;
  run.log.add(EVENT['instance-started'], undefined, instance);
  return open(run, instance);
}

/** A run of the token's subprocess, or with another `parent`, of a handler that sees that scope's variables. */
export function createScope(run: Run, opener: Token, parent: Scope = opener.scope): Scope {
  const declared = opener.node.body?.variables;
  const variables = declared?.length ? Object.fromEntries(declared.map((name) => [name, null])) : EMPTY;
  return open(run, new Scope(parent, opener, variables));
}

export function beginIteration(run: Run, loop: Token, variables: Context, loopCounter: number): void {
  spawnToken(run, open(run, new Iteration(loop, variables, loopCounter)), loop.node.iteration!);
}

function open<Opened extends Scope>(run: Run, scope: Opened): Opened {
  const { opener, body } = scope;
  if (opener) {
    opener.inner = including(opener.inner, scope);
    // To its own instance a call is one task that takes its time.
    if (scope.parent) opener.phase = 'running';
  }
  if (body?.eventStarts.length) for (const start of body.eventStarts) listenAside(run, scope, start);
  return scope;
}

/** Where a run of the body begins when no trigger starts it. */
export function plainStartsOf({ starts, openings }: Body): Node[] {
  return starts.length ? starts.filter(({ element }) => !element.events.length) : openings;
}

export function begin(run: Run, scope: Scope, nodes: readonly Node[]): void {
  for (const node of nodes) spawnToken(run, scope, node);
  if (!nodes.length) scopeIdle(run, scope);
}

/** The scope has no token left. */
export function scopeIdle(run: Run, scope: Scope): void {
  const { opener } = scope;
  const innerIdle = opener?.node.behavior.innerIdle;
  if (opener && innerIdle) attempt(run, opener, innerIdle.bind(null, run, opener, scope));
  else finishScope(run, scope, 'completed');
}

/** Ends the scope, and lets the token that opened it go on. */
export function finishScope(run: Run, scope: Scope, state: ScopeState): void {
  endScope(run, scope, state);
  const { opener } = scope;
  if (opener) attempt(run, opener, opener.node.behavior.innerEnded!.bind(null, run, opener, scope));
}

export function abortScope(run: Run, scope: Scope): void {
  cancelTokens(run, scope);
  endScope(run, scope, 'terminated');
}

function endScope(run: Run, scope: Scope, state: ScopeState): void {
  scope.state = state;
  if (scope.opener) scope.opener.inner = excluding(scope.opener.inner, scope);
  if (scope.subscriptions) closeSubscriptions(run, scope);
  if (scope.holdings) releaseKeys(run, scope);
  if (scope.extras) leaveConversations(run, scope);
  if (scope.parent) return;
  scope.instance.deployment.live--;
  run.log.add(EVENT[state === 'completed' ? 'instance-completed' : 'instance-terminated'], undefined, scope.instance);
}
