// A scenario as events that can be put in other orders, with what its own order does.
import { createRun } from '../../engine/simulation.ts';
import type { Run } from '../../engine/state/run.ts';
import type { Instance } from '../../engine/state/scope.ts';
import { InputError } from '../../input-error.ts';
import type { ProjectModel } from '../../project/project.ts';
import { playback } from '../../scenario/playback.ts';
import type { CommandStep, Scenario } from '../../scenario/scenario.ts';
import { formatCount } from '../../wording.ts';
import { Cast } from '../cast/cast.ts';
import { Reference } from '../cast/reference.ts';
import { type ExploreOptions, MOST_MOVES } from './bounds.ts';
import { doubleOf } from './doubling.ts';
import { mentionsOf, Retargeting } from './mentions.ts';

export interface PlannedStep {
  /** Its place in the scenario's own order. */
  readonly index: number;
  /** Shared by the steps that send one message several times. */
  readonly name: string;
  readonly step: CommandStep;
  readonly target: Retargeting;
  /** Of each of these lists, one step must have been done. */
  readonly after: PlannedStep[][];
}

export interface Plan {
  readonly scenario: Scenario;
  readonly rules: string;
  readonly steps: PlannedStep[];
  readonly reference: Reference;
  /** In milliseconds: how far the scenario advances the clock. */
  readonly duration: number;
  /** Whether an expression can see an instance's number, in its name or its correlation ID. */
  readonly numbersMatter: boolean;
  newRun(): Run;
}

export const isSend = ({ step }: PlannedStep): boolean => step.command.kind === 'message';
export const isAdvance = ({ step }: PlannedStep): boolean => step.command.kind === 'advance';

export function planOf(project: ProjectModel, scenario: Scenario, options: ExploreOptions): Plan {
  const rules = options.rules ?? scenario.rules ?? 'safe';
  const newRun = (): Run => createRun(project, { rules, clock: scenario.clock });
  const reference = new Reference();
  const own = newRun();
  const start = own.clock.now;
  const steps = playOwnOrder(own, scenario, reference, '');
  if (options.double) {
    // Alone, so that cross-talk between the two is not taken for what the scenario means.
    const copies = playOwnOrder(newRun(), doubleOf(scenario, own), reference, "'");
    steps.push(...copies.filter((copy) => !isAdvance(copy)));
  }
  steps.sort((a, b) => a.index - b.index);
  const numbersMatter = /\binstance\b|"email"/.test(JSON.stringify([project.catalogue, project.diagrams]));
  return { scenario, rules, steps, reference, duration: own.clock.now - start, numbersMatter, newRun };
}

function playOwnOrder(run: Run, scenario: Scenario, reference: Reference, mark: string): PlannedStep[] {
  const { file, steps } = scenario;
  const other = steps.find(({ kind }) => kind !== 'command' && kind !== 'expect');
  if (other) throw new InputError('the race finder cannot reorder a step of this kind', { file, line: other.line });

  const cast = new Cast(run, reference, 'is');
  const names = namesOf(scenario, run, mark);
  const watch = cast.watcher(({ index }) => names[index]!);
  const done = new Map<number, Instance | undefined>();
  let [moves, read] = [0, 0];
  for (const place of playback(run, scenario)) {
    if (++moves > MOST_MOVES) {
      const most = formatCount(MOST_MOVES);
      throw new InputError(`the race finder takes scenarios of at most ${most} moves`, { file, line: place.line });
    }
    watch(place);
    if (place.index >= 0)
      done.getOrInsertComputed(place.index, () => run.log.since(read).find((one) => one.instance)?.instance);
    read = run.log.length;
  }
  reference.include(cast);

  const mentions = mentionsOf(cast);
  const planned = Array.from(done, ([index, touched]): PlannedStep => {
    const step = steps[index] as CommandStep;
    // "The only instance that waits there" is another one in another order.
    const command =
      'instance' in step.command ? { ...step.command, instance: step.command.instance ?? touched?.name } : step.command;
    return { index, name: names[index]!, step, target: new Retargeting(command, cast, mentions), after: [] };
  });
  for (const step of planned) step.after.push(...predecessorsOf(step, planned, file));
  refuseCycles(planned, file);
  return planned;
}

const idOf = ({ command }: CommandStep): string | undefined => ('id' in command ? command.id : undefined);

/** A step that sends a message again, under its id, is that message. */
function namesOf({ steps }: Scenario, { rules }: Run, mark: string): string[] {
  const first = new Map<string, number>();
  return steps.map((step, index) => {
    if (step.kind !== 'command' || step.command.kind !== 'message' || step.command.id === undefined)
      return index + mark;
    const { name, id, payload, xml, email } = step.command;
    return (
      first.getOrInsert(JSON.stringify([name, id, rules.repeatedId === 'duplicate' || [payload, xml, email]]), index) +
      mark
    );
  });
}

function predecessorsOf(planned: PlannedStep, all: readonly PlannedStep[], file: string): PlannedStep[][] {
  const { step, index } = planned;
  const named = (step.after ?? []).map((id) => {
    const senders = all.filter((other) => other !== planned && idOf(other.step) === id);
    if (senders.length) return senders;
    throw new InputError(`"after" names ${id}, but no other step has that id`, { file, line: step.line });
  });
  // Two equal messages that change places give the same run.
  const spelt = ({ command, after }: CommandStep): string => JSON.stringify([command, after]);
  const text = spelt(step);
  const equal = isSend(planned) && all.findLast((other) => other.index < index && spelt(other.step) === text);
  return equal ? [...named, [equal]] : named;
}

function refuseCycles(steps: readonly PlannedStep[], file: string): void {
  const left = new Set(steps);
  const isFree = ({ after }: PlannedStep): boolean => after.every((any) => any.some((step) => !left.has(step)));
  for (let free = steps.find(isFree); free; free = left.values().find(isFree)) left.delete(free);
  const [stuck] = left;
  if (stuck) throw new InputError('its "after" messages can only come after it', { file, line: stuck.step.line });
}
