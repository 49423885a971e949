import type { Node } from '../model/node.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';
import { Token } from './token.ts';

/** A token listens for its own element and its boundary events, and a scope for its event subprocesses. */
export type Host = Token | Scope;

export const scopeOf = (host: Host): Scope => (host instanceof Token ? host.scope : host);

/** Something that an element listens for: a message, a time, a condition or the user. */
export class Subscription {
  open = true;
  readonly host: Host;
  readonly node: Node;
  next: Subscription | undefined;

  constructor(host: Host, node: Node) {
    this.host = host;
    this.node = node;
    this.next = host.subscriptions;
    host.subscriptions = this;
  }

  get scope(): Scope {
    return scopeOf(this.host);
  }

  close(_run: Run): void {
    this.open = false;
  }

  /** A variable or key that it may depend on has changed. */
  refresh(_run: Run): void {}
}

/** Fired by a `complete`: a user task, or an event whose trigger is not filled in. */
export class Prompt extends Subscription {}

/** The open ones, oldest first. */
export function subscriptionsOf(host: Host): Subscription[] {
  const open: Subscription[] = [];
  for (let at = host.subscriptions; at; at = at.next) if (at.open) open.push(at);
  return open.reverse();
}

export function closeSubscriptions(run: Run, host: Host): void {
  for (let at = host.subscriptions; at; at = at.next) if (at.open) at.close(run);
  host.subscriptions = undefined;
}
