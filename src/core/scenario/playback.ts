import type { Command } from '../engine/commands/command.ts';
import { execute } from '../engine/commands/execute.ts';
import { step as moveByDefault } from '../engine/execution/agenda.ts';
import type { Run } from '../engine/state/run.ts';
import { InputError } from '../input-error.ts';
import { parseInstant } from '../values/time.ts';
import type { ExpectStep, Scenario } from './scenario.ts';
import { follow, type Moves, settle } from './schedule/follow.ts';
import { generated } from './volume/generate.ts';
import { logsNamedIn } from './volume/logs.ts';
import { replayed } from './volume/replay.ts';
import type { VolumeStep } from './volume/steps.ts';

/** Where a playback has come to. It is one object for a command and the moves that follow it. */
export interface Place {
  /** In the scenario's steps; -1 before the first. */
  readonly index: number;
  readonly line: number;
  /** From 0 to 1. */
  readonly share: number;
}

/** `ended` says that no command follows. */
type Check = (step: ExpectStep, ended: boolean) => void;

/** Yields after each command and each move. A step that cannot be done is an `InputError` with its line. */
export function* playback(run: Run, scenario: Scenario, check?: Check): Generator<Place, void> {
  const { file, steps, schedule = [], logs = logsNamedIn(scenario, run.project.files) } = scenario;
  const lastAction = steps.findLastIndex(({ kind }) => kind !== 'expect');
  let place: Place = { index: -1, line: 1, share: 0 };
  let done = 0;

  function* doVolume(step: VolumeStep, index: number): Moves {
    const { line } = step;
    try {
      for (const order of step.kind === 'generate' ? generated(run, step) : replayed(run, step, logs)) {
        const refusal = refusalOf(run, order);
        if (refusal && order.optional) continue;
        if (refusal) throw refusal;
        place = { index, line, share: (index + order.share) / steps.length };
        do yield;
        while (moveByDefault(run));
      }
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, { file, line }) : error;
    }
  }

  function* doNextStep(): Moves {
    const index = done++;
    const step = steps[index]!;
    if (step.kind === 'expect') return check?.(step, index > lastAction);
    if (step.kind !== 'command') return yield* doVolume(step, index);
    let refusal = refusalOf(run, step);
    // After an edit, the step may need a message that the schedule knows nothing of.
    while (refusal && moveByDefault(run)) {
      yield;
      refusal = refusalOf(run, step);
    }
    if (refusal && step.optional) return;
    if (refusal) throw new InputError(refusal.reason, { file, line: step.line });
    place = { index, line: step.line, share: index / steps.length };
    yield;
  }

  function* scheduled(): Moves {
    for (const entry of schedule) {
      if (entry.kind !== 'step') yield* follow(run, entry);
      else if (entry.number > steps.length) return;
      else {
        while (done < entry.number) {
          yield* settle(run, entry.at !== undefined && done + 1 === entry.number ? parseInstant(entry.at) : undefined);
          yield* doNextStep();
        }
      }
    }
  }

  for (const _ of scheduled()) yield place;
  if (schedule.length) while (moveByDefault(run)) yield place;
  while (done < steps.length) {
    for (const _ of doNextStep()) yield place;
    if (place.index === done - 1) while (moveByDefault(run)) yield place;
  }
}

/** Does the step, or says why it cannot be done. */
export function refusalOf(run: Run, { command }: { command: Command }): InputError | undefined {
  try {
    execute(run, command);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
