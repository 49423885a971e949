import type { StandardLoop } from '../../project/diagram.ts';
import { EMPTY } from '../../values/value.ts';
import { keepCompensable } from '../execution/compensation.ts';
import { complete } from '../execution/flow.ts';
import { beginIteration } from '../execution/scopes.ts';
import { holds, requireCondition, View } from '../execution/variables.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { progressOf, type Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

/** Repeats while its condition holds. Without a condition it runs up to its maximum, or else once. */
export const loop: Behavior = {
  enter(run, token) {
    token.progress = { kind: 'loop', started: 0 };
    repeat(run, token, token.scope);
  },
  innerEnded: repeat,
};

/** `last` is the iteration that has just ended, whose local variables the condition sees. */
function repeat(run: Run, token: Token, last: Scope): void {
  const { condition: written, testBefore, maximum } = token.node.element.loop as StandardLoop;
  const progress = progressOf(token, 'loop');
  const condition = requireCondition(written);
  const most = maximum ?? (condition ? Infinity : 1);
  const tested = condition && (testBefore || progress.started > 0);
  const again =
    progress.started < most &&
    (!tested || holds(condition, new View(run, last, undefined, { loopCounter: progress.started })));
  if (last !== token.scope) keepCompensable(last);
  if (again) beginIteration(run, token, EMPTY, ++progress.started);
  else complete(run, token);
}
