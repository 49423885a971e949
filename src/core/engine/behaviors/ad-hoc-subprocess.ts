import { attempt } from '../execution/faults.ts';
import { begin, createScope, finishScope } from '../execution/scopes.ts';
import { cancelTokens, spawnToken } from '../execution/tokens.ts';
import { evaluate, requireCondition, View } from '../execution/variables.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { progressOf, type Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';
import { subprocess } from './subprocess.ts';

/** Runs each activity that has no incoming flow once: all together, or in the order of the file. */
export const adHocSubprocess: Behavior = {
  enter(run, token) {
    const { body, element } = token.node;
    const first = body!.openings.slice(0, element.adHoc?.sequential ? 1 : undefined);
    token.progress = { kind: 'adHoc', started: first.length, done: false };
    begin(run, createScope(run, token), first);
  },
  innerProgressed(run, token, inner) {
    run.reactions.push(() => {
      if (inner.state !== 'active' || token.phase !== 'running') return;
      attempt(run, token, () => {
        if (!isDone(run, token, inner) || token.node.element.adHoc?.cancelRemaining === false) return;
        cancelTokens(run, inner);
        finishScope(run, inner, 'completed');
      });
    });
  },
  innerIdle(run, token, inner) {
    const next = isDone(run, token, inner)
      ? undefined
      : token.node.body!.openings[progressOf(token, 'adHoc').started++];
    if (next) spawnToken(run, inner, next);
    else finishScope(run, inner, 'completed');
  },
  innerEnded: subprocess.innerEnded,
};

function isDone(run: Run, token: Token, inner: Scope): boolean {
  const condition = requireCondition(token.node.element.adHoc?.completionCondition);
  const progress = progressOf(token, 'adHoc');
  progress.done ||= condition !== undefined && evaluate(condition, new View(run, inner)) === true;
  return progress.done;
}
