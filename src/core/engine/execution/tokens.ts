import type { Flow, Node } from '../model/node.ts';
import { EVENT } from '../state/event-log.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { closeSubscriptions } from '../state/subscription.ts';
import { Token } from '../state/token.ts';
import { resolveIncident } from './faults.ts';
import { abortScope } from './scopes.ts';

/** A token that is already at its node; the caller says what it does there. */
export function placeToken(run: Run, scope: Scope, node: Node, flow?: Flow): Token {
  const token = new Token(scope, node, flow);
  token.phase = 'resting';
  const { first } = scope;
  if (first) {
    token.next = first;
    token.previous = first.previous;
    first.previous = first.previous.next = token;
  } else scope.first = token;
  scope.instance.deployment.tokens[node.index]!++;
  run.liveTokens++;
  return token;
}

/** A token that enters its node when its turn comes. */
export function spawnToken(run: Run, scope: Scope, node: Node, flow?: Flow): void {
  makeReady(run, placeToken(run, scope, node, flow));
}

export function makeReady(run: Run, token: Token): void {
  token.phase = 'ready';
  run.ready.push(token);
}

export function moveToken(token: Token, node: Node, flow?: Flow): void {
  const { tokens } = token.scope.instance.deployment;
  tokens[token.node.index]!--;
  tokens[node.index]!++;
  token.node = node;
  token.flow = flow;
  token.progress = undefined;
}

/** Its scope is not told, so that a caller can put another token in its place. */
export function removeToken(run: Run, token: Token): void {
  const { scope, previous, next } = token;
  previous.next = next;
  next.previous = previous;
  if (scope.first === token) scope.first = next === token ? undefined : next;
  token.phase = 'gone';
  scope.instance.deployment.tokens[token.node.index]!--;
  run.liveTokens--;
}

/** Ends what the token has set going, and leaves it at its node. */
export function interruptToken(run: Run, token: Token): void {
  if (token.phase === 'incident') resolveIncident(run, token);
  closeSubscriptions(run, token);
  abortInnerScopes(run, token);
}

export function abortInnerScopes(run: Run, token: Token): void {
  for (const inner of Array.from(itemsOf(token.inner))) abortScope(run, inner);
}

export function cancelToken(run: Run, token: Token): void {
  interruptToken(run, token);
  run.log.addStep(EVENT['node-cancelled'], token.node, token.scope.instance);
  removeToken(run, token);
}

export function cancelTokens(run: Run, scope: Scope, spared?: Token): void {
  for (const token of Array.from(scope.tokens())) if (token !== spared) cancelToken(run, token);
  if (scope.extras) scope.extras.joins = undefined;
}
