import { absorb, complete, recordCompletion } from '../execution/flow.ts';
import { makeReady, moveToken } from '../execution/tokens.ts';
import { Fault } from '../state/incident.ts';
import type { Behavior } from './behavior.ts';
import { throwing } from './throw-event.ts';

export const linkThrow: Behavior = throwing((run, token) => {
  const { counterpart, label } = token.node;
  if (!counterpart) throw new Fault('invalid-model', `No link catch event beside ${label} has its link name.`);
  absorb(run, token);
  recordCompletion(run, token);
  moveToken(token, counterpart);
  makeReady(run, token);
});

export const linkCatch: Behavior = { enter: complete };
