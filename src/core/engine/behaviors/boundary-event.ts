import { complete } from '../execution/flow.ts';
import { cancelToken, placeToken } from '../execution/tokens.ts';
import { accept, keepsListening } from '../execution/triggers.ts';
import type { Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

export const boundaryEvent: Behavior = {
  enter: complete,
  trigger(run, host, node, received) {
    const activity = host as Token;
    if (!keepsListening(node)) cancelToken(run, activity);
    accept(run, placeToken(run, activity.scope, node), received);
  },
};
