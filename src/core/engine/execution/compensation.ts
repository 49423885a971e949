import { hasEvent } from '../../project/elements.ts';
import type { Node } from '../model/node.ts';
import type { Run } from '../state/run.ts';
import type { Completed, Scope } from '../state/scope.ts';
import { progressOf, type Token } from '../state/token.ts';
import { createScope } from './scopes.ts';
import { spawnToken } from './tokens.ts';

const compensationStartOf = (node: Node): Node | undefined =>
  node.body?.eventStarts.find((start) => hasEvent(start.element, 'compensate'));

export function rememberForCompensation({ node, scope }: Token, inner: Scope | undefined): void {
  if (node.element.triggeredByEvent) return;
  if (!node.counterpart && !inner?.extras?.compensable && !compensationStartOf(node)) return;
  (scope.needExtras().compensable ??= []).push({ node, scope, inner });
}

/** What an iteration has completed outlives it, in the scope of its loop. */
export function keepCompensable(iteration: Scope): void {
  const completed = iteration.extras?.compensable;
  if (completed) (iteration.parent!.needExtras().compensable ??= []).push(...completed);
}

/** Takes what the token is to compensate, oldest first. Nothing is compensated twice. */
export function claimCompensable({ scope: own }: Token, activity: string | undefined): Completed[] {
  const scope = own.opener?.node.element.triggeredByEvent ? own.opener.scope : own;
  // A compensation event subprocess runs in a scope of its own, within the one that it compensates.
  const { extras } = scope.body ? scope : scope.parent!;
  if (!extras?.compensable) return [];
  const chosen = ({ node }: Completed): boolean => activity === undefined || node.id === activity;
  const claimed = extras.compensable.filter(chosen);
  extras.compensable = extras.compensable.filter((completed) => !chosen(completed));
  return claimed;
}

/** Starts the next handler, newest activity first. False when none is left. */
export function compensateNext(run: Run, token: Token): boolean {
  const { left } = progressOf(token, 'compensation');
  for (let completed = left.pop(); completed; completed = left.pop()) {
    const { node, scope, inner } = completed;
    const handler = node.counterpart ?? compensationStartOf(node)?.parent;
    if (handler) {
      spawnToken(run, createScope(run, token, inner ?? scope), handler);
      return true;
    }
    for (const within of inner?.extras?.compensable ?? []) left.push(within);
  }
  return false;
}
