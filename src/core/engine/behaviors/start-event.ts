import { complete } from '../execution/flow.ts';
import { createScope } from '../execution/scopes.ts';
import { cancelTokens, placeToken } from '../execution/tokens.ts';
import { accept, keepsListening } from '../execution/triggers.ts';
import type { Scope } from '../state/scope.ts';
import { closeSubscriptions } from '../state/subscription.ts';
import type { Behavior } from './behavior.ts';

export const startEvent: Behavior = {
  enter: complete,
  /** Starts its event subprocess. */
  trigger(run, host, node, received) {
    const scope = host as Scope;
    if (!keepsListening(node)) {
      cancelTokens(run, scope);
      closeSubscriptions(run, scope);
    }
    const inner = createScope(run, placeToken(run, scope, node.parent!));
    accept(run, placeToken(run, inner, node), received);
  },
};
