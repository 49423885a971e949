import { findCatcher, hand } from '../execution/faults.ts';
import { absorb, complete, recordCompletion } from '../execution/flow.ts';
import { keepsListening } from '../execution/triggers.ts';
import type { Behavior } from './behavior.ts';
import { throwing } from './throw-event.ts';

/** Unlike an error, an escalation that nothing catches is no fault. */
export const escalationThrow: Behavior = throwing((run, token) => {
  const { node } = token;
  const { code } = node.element.events.find((event) => event.kind === 'escalation') as { code?: string };
  const catcher = findCatcher(token, 'escalation', code);
  const interrupted = catcher && !keepsListening(catcher.node);
  if (interrupted) {
    absorb(run, token);
    recordCompletion(run, token);
  }
  if (catcher) hand(run, catcher, code, node.label);
  if (!interrupted) complete(run, token);
});
