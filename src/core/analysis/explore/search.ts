// Tries the orders of one group of steps, breadth first. A run cannot be copied, so each state is played from the start.
import type { Flow } from '../../engine/model/node.ts';
import { DEFAULT_MAX_STATES, type ExploreOptions, type Tally } from './bounds.ts';
import { fingerprintOf } from './fingerprint.ts';
import { Footprint } from './footprint.ts';
import { otherBranchOf } from '../cast/reference.ts';
import { type Flaw, flawsOf } from './judge.ts';
import type { Plan, PlannedStep } from './plan.ts';
import { watchForSilence } from './silent-move.ts';
import { type Choice, Trial } from './trial.ts';

export interface SearchOptions extends ExploreOptions {
  /** Tries every order, with no reduction and no hashing. Tests measure the reduced search against it. */
  exhaustive?: boolean;
}

/** The best order that is known to show a fault. */
export interface Sighting {
  readonly key: string;
  readonly steps: readonly PlannedStep[];
  readonly path: readonly number[];
  /** The keys of all that goes wrong in it, earliest first. */
  readonly keys: readonly string[];
  /** Lower is better: the fault is the first in its run, needs no loss or repeat, comes early, and stays near the scenario's order. */
  readonly rank: readonly number[];
}

export const byRank = (a: Pick<Sighting, 'rank'>, b: Pick<Sighting, 'rank'>): number =>
  a.rank.map((value, at) => value - b.rank[at]!).find(Boolean) ?? 0;

/** The choices since the state before, so that the queue does not hold each whole path. */
interface State {
  readonly earlier: State | undefined;
  readonly choices: readonly number[];
}

function pathTo(state: State): number[] {
  const parts: (readonly number[])[] = [];
  for (let at: State | undefined = state; at; at = at.earlier) parts.push(at.choices);
  return parts.reverse().flat();
}

export class Search {
  readonly steps: readonly PlannedStep[];
  readonly footprint = new Footprint();
  readonly sightings = new Map<string, Sighting>();
  readonly otherBranches = new Set<Flow>();
  private readonly plan: Plan;
  private readonly options: SearchOptions;
  private readonly tally: Tally;

  constructor(plan: Plan, steps: readonly PlannedStep[], options: SearchOptions, tally: Tally) {
    this.plan = plan;
    this.steps = steps;
    this.options = options;
    this.tally = tally;
  }

  /** Yields after each state. */
  *perform(): Generator<void, void> {
    const { tally, options } = this;
    const seen = new Set<number>();
    const queue: State[] = [{ earlier: undefined, choices: [] }];
    this.finish(this.replay([]));
    for (const state of queue) {
      if (tally.states >= (options.maxStates ?? DEFAULT_MAX_STATES)) tally.limit ??= 'states';
      if (tally.limit) return;
      tally.states++;
      const path = pathTo(state);
      let trial = this.replay(path);
      for (let number = 0, count = trial.choices().length; number < count; number++) {
        if (trial.path.length > path.length) trial = this.replay(path);
        const choices = trial.choices();
        const isDefault = number === 0 && !trial.isMishap(choices[0]!);
        const wasSilent = watchForSilence(trial, choices[number]!);
        if (!this.take(trial, choices, number)) continue;
        if (!options.exhaustive && wasSilent()) count = 0;
        this.takeForced(trial);
        const before = seen.size;
        if (options.exhaustive || seen.add(fingerprintOf(trial, this.plan.numbersMatter)).size > before) {
          queue.push({ earlier: state, choices: trial.path.slice(path.length) });
          // After the default choice, the order ends as that of the state before did.
          if (!isDefault) this.finish(trial);
        }
        this.footprint.noteRun(trial.run);
      }
      yield;
    }
  }

  private replay(path: readonly number[]): Trial {
    const trial = new Trial(this.plan, this.steps, this.options);
    for (const number of path) trial.retake(number);
    return trial;
  }

  private take(trial: Trial, choices: readonly Choice[], number: number): boolean {
    const sent = trial.run.messages.length;
    if (trial.isTooLong) this.tally.limit ??= 'moves';
    if (trial.isTooLong || !trial.take(choices, number)) return false;
    this.footprint.noteMove(trial.run, sent);
    return true;
  }

  /** A state with one way on is not worth keeping. */
  private takeForced(trial: Trial): void {
    for (let choices = trial.choices(); choices.length === 1; choices = trial.choices()) {
      if (trial.isMishap(choices[0]!) || !this.take(trial, choices, 0)) return;
    }
  }

  private playOut(trial: Trial): void {
    for (let moved = true; moved;) {
      const choices = trial.choices();
      moved = choices.some((choice, number) => !trial.isMishap(choice) && this.take(trial, choices, number));
    }
  }

  /** Ends the order by default choices, and judges it. */
  private finish(trial: Trial): void {
    const { tally, plan } = this;
    const { cast, mishap, history } = trial;
    this.playOut(trial);
    if (trial.isTooLong) return;
    const path = [...trial.path];
    tally.runs++;
    tally.moves = Math.max(tally.moves, path.length);
    tally.instances = Math.max(tally.instances, cast.instances.size);
    tally.messages = Math.max(tally.messages, cast.messages.length);
    for (const role of cast.instances.values()) {
      const branch = role.branches.length ? otherBranchOf(role, plan.reference) : undefined;
      if (branch) this.otherBranches.add(branch);
    }

    const order = history.map(({ planned }) => planned.index);
    const flaws = this.lasting(trial, flawsOf(cast, plan.reference));
    const keys = flaws.map(({ key }) => key);
    for (const [at, { key, position }] of flaws.entries()) {
      const sighting = {
        key,
        steps: this.steps,
        path,
        keys,
        rank: [Math.sign(at), mishap ? 1 : 0, position, path.length, ...order],
      };
      const known = this.sightings.get(key);
      if (!known || byRank(sighting, known) < 0) this.sightings.set(key, sighting);
    }
    this.footprint.noteRun(trial.run);
  }

  /** An instance that starts after the clock was advanced is not stuck. It is given that time again. */
  private lasting(trial: Trial, flaws: Flaw[]): Flaw[] {
    const { clock } = trial.run;
    const mayPass = ({ kind }: Flaw): boolean => kind === 'stuck' || kind === 'left-held';
    if (!this.plan.duration || !clock.nextAlarm() || !flaws.some(mayPass)) return flaws;
    clock.horizon += this.plan.duration;
    this.playOut(trial);
    const later = new Set(flawsOf(trial.cast, this.plan.reference).map(({ role }) => role));
    return flaws.filter((flaw) => !mayPass(flaw) || later.has(flaw.role));
  }
}
