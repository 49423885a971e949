// Does what a schedule's entry says. One that does not apply is passed over, so that a schedule outlives an edit.
import { dueAlarms, letTimePass, perform, readyTokens } from '../../engine/execution/agenda.ts';
import { instanceNameIn } from '../../engine/place.ts';
import type { Run } from '../../engine/state/run.ts';
import { parseInstant } from '../../values/time.ts';
import type { ScheduleEntry } from '../scenario.ts';
import { alarmsNamed, isTravelling, lose, repeat, unroutedNamed, unscheduledMove } from './network.ts';

/** Yields after each move. */
export type Moves = Generator<void, void>;

/** Runs the engine, but for travelling messages. With `until` it stops before the alarms that are due then. */
export function* settle(run: Run, until = Infinity): Moves {
  for (;;) {
    const move = unscheduledMove(run) ?? (run.clock.now < until ? dueAlarms(run)[0] : undefined);
    if (move) perform(run, move);
    else if (!letTimePass(run, until)) return;
    yield;
  }
}

export function* follow(run: Run, entry: Exclude<ScheduleEntry, { kind: 'step' }>): Moves {
  if (entry.at !== undefined) yield* settle(run, parseInstant(entry.at));
  if (entry.kind === 'move') return yield* moveThrough(run, entry.subject);
  const position = (entry.nth ?? 1) - 1;
  if (entry.kind === 'fire') {
    yield* settle(run, run.clock.now);
    const alarm = alarmsNamed(run, entry.subject)[position];
    if (alarm) yield* settle(run, alarm.due);
    if (!alarm?.open) return;
    perform(run, alarm);
    return yield;
  }
  const message = unroutedNamed(run, entry.subject, entry.from)[position];
  if (!message) return;
  if (entry.kind === 'route') perform(run, message);
  else if (message.state !== 'pending') return;
  else if (entry.kind === 'lose') lose(run, message);
  else if (isTravelling(message)) repeat(run, message);
  yield;
}

/** The instance's tokens move, oldest first, until one has entered the element. */
function* moveThrough(run: Run, place: string): Moves {
  const name = instanceNameIn(place);
  for (let entered = ''; entered !== place; yield) {
    const token = readyTokens(run).find(({ scope }) => scope.instance.name === name);
    if (!token) return;
    entered = `${name}/${token.node.id}`;
    perform(run, token);
  }
}
