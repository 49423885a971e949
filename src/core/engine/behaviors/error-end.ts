import { findCatcher, hand } from '../execution/faults.ts';
import { absorb, consume, recordCompletion } from '../execution/flow.ts';
import { Fault } from '../state/incident.ts';
import type { Behavior } from './behavior.ts';
import { throwing } from './throw-event.ts';

export const errorEnd: Behavior = throwing((run, token) => {
  const { node } = token;
  const { code } = node.element.events.find((event) => event.kind === 'error') as { code?: string };
  const catcher = findCatcher(token, 'error', code);
  if (!catcher) throw new Fault(code ?? 'uncaught-error', `Nothing catches the error that ${node.label} throws.`);
  absorb(run, token);
  recordCompletion(run, token);
  hand(run, catcher, code, node.label);
  if (token.phase !== 'gone') consume(run, token);
});
