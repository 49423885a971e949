import { attempt } from '../execution/faults.ts';
import { absorb, complete, openBoundaries, recordCompletion } from '../execution/flow.ts';
import { reconsiderJoins } from '../execution/joins.ts';
import { takeTime } from '../execution/timers.ts';
import { moveToken } from '../execution/tokens.ts';
import { accept, listen } from '../execution/triggers.ts';
import type { Node } from '../model/node.ts';
import { EVENT } from '../state/event-log.ts';
import type { Run } from '../state/run.ts';
import { closeSubscriptions, subscriptionsOf } from '../state/subscription.ts';
import { type Received, type Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

/** Catch events and receive tasks. */
export const catchEvent: Behavior = {
  enter: (run, token) => listen(run, token, token.node),
  trigger(run, host, node, received) {
    const token = host as Token;
    const { parallel, duration } = node.element;
    if (parallel && awaitsMore(token, node)) {
      accept(run, token, received, takePart);
    } else if (token.node === node || leaveGateway(run, token, node)) {
      accept(run, token, received, duration === undefined ? complete : completeInTime);
    }
  },
  elapsed: (run, token) =>
    complete(run, token, token.progress?.kind === 'received' ? token.progress.received : undefined),
};

const awaitsMore = (token: Token, node: Node): boolean => subscriptionsOf(token).some((open) => open.node === node);

/** The event needs all its triggers, and this is not the last. */
function takePart(run: Run, token: Token, received?: Received): void {
  if (!token.node.assignments.length) absorb(run, token, received);
}

function completeInTime(run: Run, token: Token, received?: Received): void {
  token.progress = received && { kind: 'received', received };
  attempt(run, token, () => takeTime(run, token));
}

/** This branch of an event-based gateway has won. False when a boundary event takes the token at once. */
function leaveGateway(run: Run, token: Token, node: Node): boolean {
  const flow = token.node.outgoing.find(({ target }) => target === node)!;
  closeSubscriptions(run, token);
  recordCompletion(run, token);
  run.log.addStep(EVENT['flow-taken'], flow, token.scope.instance);
  moveToken(token, node, flow);
  reconsiderJoins(run, token.scope);
  return node.element.duration === undefined || openBoundaries(run, token);
}
