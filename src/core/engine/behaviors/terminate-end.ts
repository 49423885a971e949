import { absorb, recordCompletion } from '../execution/flow.ts';
import { finishScope } from '../execution/scopes.ts';
import { cancelTokens, removeToken } from '../execution/tokens.ts';
import type { Behavior } from './behavior.ts';
import { throwing } from './throw-event.ts';

/** Ends the process or subprocess that contains it. What waits for that goes on. */
export const terminateEnd: Behavior = throwing((run, token) => {
  absorb(run, token);
  recordCompletion(run, token);
  removeToken(run, token);
  cancelTokens(run, token.scope);
  finishScope(run, token.scope, 'terminated');
});
