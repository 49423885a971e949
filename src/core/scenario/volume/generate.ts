import type { Command, SendCommand } from '../../engine/commands/command.ts';
import { unknownName } from '../../engine/commands/look-up.ts';
import { channelFor, letterFor } from '../../engine/commands/send.ts';
import type { Run } from '../../engine/state/run.ts';
import { InputError } from '../../input-error.ts';
import { addDuration } from '../../values/time.ts';
import type { Context } from '../../values/value.ts';
import { advanceTo, type Order } from './pace.ts';
import type { GenerateStep, RoundStep } from './steps.ts';
import { templateOf } from './template.ts';
import { timetable } from './timetable.ts';

type Filled = RoundStep['command'];

/** The instance of one process that each round has started, which is the one whose tasks it completes. */
interface Started {
  process: string;
  /** By round; 0 for none. */
  numbers: Uint32Array;
  known: number;
}

function fillerOf(command: Filled, seed: number): (n: number, time: number) => Filled {
  const given = Object.fromEntries(Object.entries(command).filter(([, value]) => value !== undefined)) as Context;
  const template = templateOf(given, seed);
  return (n, time) => {
    const filled = (template?.(n, time) ?? given) as unknown as SendCommand;
    // A placeholder that stands alone may have made it a number.
    if (filled.id !== undefined) filled.id = `${filled.id as string | number}`;
    return filled;
  };
}

function processWithTask(run: Run, element: string): string {
  const tasks = run.current
    .values()
    .flatMap(({ process }) => process.nodes.filter((node) => node.element.type === 'userTask'))
    .toArray();
  const processes = [...new Set(tasks.filter(({ id }) => id === element).map(({ process }) => process.id))];
  if (processes.length > 1) throw new InputError(`${processes.join(' and ')} each have a task "${element}"`);
  if (!processes.length) throw unknownName('user task', element, new Set(tasks.map(({ id }) => id)));
  return processes[0]!;
}

function check(run: Run, command: Filled): void {
  if (command.kind === 'complete') return;
  if (command.kind !== 'start') letterFor(run, channelFor(run, command), command);
  else if (!run.current.has(command.process)) throw unknownName('process', command.process, run.current.keys());
}

/** Names that the project does not have are refused before the first command. */
export function* generated(run: Run, generate: GenerateStep): Generator<Order, void> {
  const { count, each, over, seed = 1, from = 1 } = generate;
  const start = run.clock.horizon;
  const end = over === undefined ? start : addDuration(start, over);
  const rosterSize = (process: string): number => run.rosters.get(process)?.length ?? 0;
  const followed = new Map<string, Started>();
  const follow = (process: string): Started =>
    followed.getOrInsertComputed(process, () => ({ process, numbers: new Uint32Array(count), known: 0 }));
  const steps = each.map(({ command, optional }) => {
    const fill = fillerOf(command, seed);
    check(run, fill(from, start));
    return { fill, optional, started: command.kind === 'complete' && follow(processWithTask(run, command.element)) };
  });
  const watched = [...followed.values()];
  const total = count * each.reduce((sum, { chance = 1 }) => sum + chance, 0);
  let done = 0;

  for (const { round, step, time } of timetable(generate, start)) {
    const share = Math.min(1, done++ / total);
    if (time > run.clock.horizon) yield advanceTo(run, time, share);
    const { fill, optional, started } = steps[step]!;
    let command: Command = fill(from + round, time);
    if (started && command.kind === 'complete') {
      const number = started.numbers[round];
      if (number) command = { ...command, instance: `${started.process}#${number}` };
      else if (optional) continue;
      else
        throw new InputError(
          `round ${from + round} has started no ${started.process} that could do ${command.element}`,
        );
    }
    for (const one of watched) one.known = rosterSize(one.process);
    yield { command, share, optional };
    for (const one of watched) if (rosterSize(one.process) > one.known) one.numbers[round] ||= one.known + 1;
  }
  if (end > run.clock.horizon) yield advanceTo(run, end, 1);
}
