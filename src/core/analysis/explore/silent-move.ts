// A move that no other can notice commutes with all of them, so where there is one it is the only one tried.
import { Wait } from '../../engine/routing/wait.ts';
import { itemsOf } from '../../engine/state/few.ts';
import type { Instance } from '../../engine/state/scope.ts';
import { Token } from '../../engine/state/token.ts';
import { subscriptionsIn, tokensIn } from '../../engine/state/walk.ts';
import { type Choice, laneOf, type Trial } from './trial.ts';

/** Call it before the choice is taken, and what it returns afterwards. */
export function watchForSilence({ run }: Trial, choice: Choice): () => boolean {
  const move = choice.kind === 'move' ? choice.move : undefined;
  if (!(move instanceof Token) || isReachable(laneOf(move.scope))) return () => false;
  const before = run.log.length;
  return () =>
    move.scope.state === 'active' &&
    run.log.since(before).every(({ kind }) => kind === 'flow-taken' || kind === 'node-completed') &&
    !isReachable(laneOf(move.scope));
}

/** Whether a message could reach the instance, or one that it has called. */
function isReachable(instance: Instance): boolean {
  if (instance.deployment.process.hasJoinKeys || subscriptionsIn(instance).some((one) => one instanceof Wait))
    return true;
  const inner = tokensIn(instance).flatMap((token) => itemsOf(token.inner));
  return inner.some((scope) => !scope.parent && isReachable(scope.instance));
}
