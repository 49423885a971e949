import { hasEvent } from '../../project/elements.ts';
import { claimCompensable, compensateNext } from '../execution/compensation.ts';
import { recordCompletion } from '../execution/flow.ts';
import { cancelTokens, removeToken } from '../execution/tokens.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import { closeSubscriptions } from '../state/subscription.ts';
import type { Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';
import { throwing } from './throw-event.ts';

function proceed(run: Run, token: Token): void {
  if (compensateNext(run, token)) return;
  const { scope } = token;
  const transaction = scope.opener!;
  // The boundary events of a looping transaction are on the token of its loop.
  const host = transaction.scope.opener?.node.iteration === transaction.node ? transaction.scope.opener : transaction;
  const boundary = host.node.boundaries.find((node) => hasEvent(node.element, 'cancel'));
  if (!boundary)
    throw new Fault('invalid-model', `${host.node.label} was cancelled, and has no cancel boundary event.`);
  recordCompletion(run, token);
  removeToken(run, token);
  boundary.behavior.trigger!(run, host, boundary, undefined);
}

/** Stops the transaction's work, compensates what it completed, and leaves by its cancel boundary event. */
export const cancelEnd: Behavior = {
  ...throwing((run, token) => {
    if (token.node.parent?.element.type !== 'transaction') {
      throw new Fault('invalid-model', 'A cancel end event must be directly in a transaction.');
    }
    cancelTokens(run, token.scope, token);
    closeSubscriptions(run, token.scope);
    token.progress = { kind: 'compensation', left: claimCompensable(token, undefined) };
    proceed(run, token);
  }),
  innerEnded: proceed,
};
