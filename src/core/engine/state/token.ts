import type { Context, Value } from '../../values/value.ts';
import type { Flow, Node } from '../model/node.ts';
import type { Few } from './few.ts';
import type { Completed, Scope } from './scope.ts';
import type { Subscription } from './subscription.ts';

/** `ready` is about to enter its node; `running` has inner scopes at work; `choosing` waits for the user's path. */
export type TokenPhase = 'ready' | 'resting' | 'running' | 'choosing' | 'incident' | 'gone';

/** A message, reply or result that an element has just been given. */
export interface Received {
  readonly payload: Value;
  readonly headers: Context;
  /** Whether its fields become variables when the element has no assignments. */
  readonly merges: boolean;
}

/** How far a token has come with an element that takes several steps. */
export type Progress =
  | { kind: 'loop'; started: number }
  | { kind: 'multiInstance'; items: readonly Value[] | undefined; count: number; started: number }
  | { kind: 'adHoc'; started: number; done: boolean }
  | { kind: 'compensation'; left: Completed[] }
  | { kind: 'signals'; unrouted: number }
  | { kind: 'call'; given: Context }
  | { kind: 'received'; received: Received }
  | { kind: 'choice'; certain: readonly Flow[]; open: readonly Flow[] };

export class Token {
  phase: TokenPhase = 'ready';
  node: Node;
  readonly scope: Scope;
  /** The flow that it came along. */
  flow: Flow | undefined;
  previous: Token = this;
  next: Token = this;
  /** What it and its boundary events listen for. */
  subscriptions: Subscription | undefined = undefined;
  inner: Few<Scope> = undefined;
  progress: Progress | undefined = undefined;

  constructor(scope: Scope, node: Node, flow: Flow | undefined) {
    this.node = node;
    this.scope = scope;
    this.flow = flow;
  }
}

export function progressOf<Kind extends Progress['kind']>(token: Token, kind: Kind): Extract<Progress, { kind: Kind }> {
  if (token.progress?.kind !== kind) throw new Error(`The token at ${token.node.id} has no ${kind} in progress.`);
  return token.progress as Extract<Progress, { kind: Kind }>;
}
