import { absorb, complete } from '../execution/flow.ts';
import { listen } from '../execution/triggers.ts';
import { Fault } from '../state/incident.ts';
import type { Behavior } from './behavior.ts';
import { catchEvent } from './catch-event.ts';

/** The token stays here and listens for each branch. The first to fire takes it. */
export const eventBasedGateway: Behavior = {
  enter(run, token) {
    const { outgoing, element } = token.node;
    if (element.parallel || !outgoing.length) return complete(run, token);
    for (const { target } of outgoing) {
      if (target.behavior !== catchEvent) {
        throw new Fault('invalid-model', `Its branch ${target.label} is no catch event or single receive task.`);
      }
    }
    absorb(run, token);
    for (const { target } of outgoing) listen(run, token, target);
  },
};
