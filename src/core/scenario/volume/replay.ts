import type { Run } from '../../engine/state/run.ts';
import { InputError } from '../../input-error.ts';
import { LOG_FOLDER, type ProjectFiles, type ProjectModel } from '../../project/project.ts';
import { type Entry, entriesOf } from './log/entries.ts';
import { readTable } from './log/table.ts';
import { advanceTo, type Order } from './pace.ts';
import type { ReplayStep } from './steps.ts';

/** Rewinding plays a step again, and need not read its log again. */
const read = new WeakMap<ReplayStep, { project: ProjectModel; entries: Entry[] }>();

/** The whole log is read before the first message is sent. That goes now, and the others keep their distance from it. */
export function* replayed(run: Run, step: ReplayStep, logs: ProjectFiles): Generator<Order, void> {
  const { project } = run;
  if (!Object.hasOwn(logs, step.log)) {
    const rule = `a log is a .csv, .tsv or .jsonl file in its folder ${LOG_FOLDER}`;
    throw new InputError(`the project has no log "${step.log}"; ${rule}`);
  }
  if (read.get(step)?.project !== project) {
    const table = readTable(step.log, logs[step.log]!, Object.values(step.columns ?? {}));
    read.set(step, { project, entries: entriesOf(table, step, run) });
  }
  const { entries } = read.get(step)!;
  const shift = run.clock.horizon - entries[0]!.time;
  for (const [at, { time, command }] of entries.entries()) {
    const share = at / entries.length;
    if (time + shift > run.clock.horizon) yield advanceTo(run, time + shift, share);
    yield { command, share };
  }
}
