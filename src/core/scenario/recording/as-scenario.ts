import { reportMessage, stateOf } from '../../engine/report.ts';
import type { Run } from '../../engine/state/run.ts';
import type { Context } from '../../values/value.ts';
import { parseScenario } from '../parse.ts';
import { printScenario, type ScenarioDraft } from '../print.ts';
import { countsOf } from '../volume/counts.ts';
import { commandOf, cutAt } from './script.ts';
import type { Timeline } from './timeline.ts';

/** A longer list of expectations is of no use to a reader, so a larger run expects its counts. */
const MOST_EXPECTED = 500;

function expectationsOf(run: Run): Context {
  const all = [...run.rosters.values()].flat();
  if (Math.max(all.length, run.messages.length) > MOST_EXPECTED) return { counts: countsOf(run) };
  const instances = Object.fromEntries(all.map((one) => [one.name, { state: stateOf(one) }]));
  const messages = run.messages.map((message): Context => {
    const { name, state, reason, to } = reportMessage(run, message);
    return reason ? { name, state, reason } : { name, state, to };
  });
  return { messages, instances };
}

/** A timeline that is at its end, as a scenario that expects what has happened. Refused actions and edits are left out. */
export function asScenario({ recording, run, refusals }: Timeline, name: string): string {
  const { actions, rules, clock } = recording;
  const parts = actions.map((action, index): Pick<ScenarioDraft, 'steps' | 'schedule'> => {
    const refusal = refusals.find((one) => one.index === index);
    if (action.kind === 'scenario') {
      const lastLine = Math.min(action.throughLine ?? Infinity, (refusal?.line ?? Infinity) - 1);
      const { steps, schedule } = cutAt(parseScenario(action.file, action.text), lastLine);
      if (!schedule) return { steps: steps.filter(({ kind }) => kind !== 'expect') };
      // A schedule counts the steps, so an old expectation is emptied and keeps its place.
      return { steps: steps.map((step) => (step.kind === 'expect' ? { ...step, expected: {} } : step)), schedule };
    }
    const command = commandOf(action);
    return { steps: refusal || command.kind === 'update' ? [] : [{ kind: 'command', command }] };
  });
  const steps = [...parts.flatMap((part) => part.steps), { kind: 'expect', expected: expectationsOf(run) } as const];
  return printScenario({ name, rules, clock, steps, schedule: parts[0]?.schedule });
}
