import { EMPTY, entryOf } from '../../values/value.ts';
import { complete } from '../execution/flow.ts';
import { begin, createInstance } from '../execution/scopes.ts';
import { entryPointsOf } from '../execution/starts.ts';
import { assignAll, visibleVariables } from '../execution/variables.ts';
import { Fault } from '../state/incident.ts';
import { progressOf, type Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

const DEEPEST_CALL = 200;

/** The called instance gets the visible variables, and gives back those that it changed. */
export const callActivity: Behavior = {
  enter(run, token) {
    const { calledElement } = token.node.element;
    const called = run.current.get(calledElement ?? '');
    if (!called) {
      const cause = calledElement ? `The project has no process "${calledElement}".` : 'It names no process to call.';
      throw new Fault('unknown-process', cause);
    }
    if (depthOf(token) >= DEEPEST_CALL) {
      throw new Fault(
        'endless-loop',
        `${token.node.label} calls ${calledElement} more than ${DEEPEST_CALL} calls deep.`,
      );
    }
    const given = visibleVariables(token.scope);
    const entry = entryPointsOf(run, called, given);
    token.progress = { kind: 'call', given };
    begin(run, createInstance(run, called, given, token), entry);
  },
  innerEnded(run, token, { variables }) {
    const { given } = progressOf(token, 'call');
    // Giving back the unchanged ones too would undo what the caller's other branches did meanwhile.
    const changed = Object.entries(variables).filter(([name, value]) => entryOf(given, name) !== value);
    if (!token.node.assignments.length) assignAll(run, token.scope, Object.fromEntries(changed));
    complete(run, token, { payload: variables, headers: EMPTY, merges: false });
  },
};

function depthOf(token: Token): number {
  let depth = 0;
  for (let caller = token.scope.instance.opener; caller; caller = caller.scope.instance.opener) depth++;
  return depth;
}
