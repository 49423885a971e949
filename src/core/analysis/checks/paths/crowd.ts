import {
  firesRepeatedly,
  iteratesInParallel,
  outward,
  runsAlongside,
  type Scope,
  type Step,
  triggersOf,
} from './step.ts';
import { type Fork, threadsAt } from './threads.ts';

/** The members that are in one scope, directly or inside one of its subprocesses. */
interface Level {
  /** Those that last as long as a step does. */
  spanning: Map<Step, Step[]>;
  /** One that is the step itself or inside it, and so is repeated by the step's iterations. */
  within: Map<Step, Step>;
  /** One for each step that can be active at any time of the scope's run. */
  anytime: Map<Step, Step>;
  /** One that is in the scope's ordinary flow. */
  flowing?: Step;
  branches: Map<Fork, Map<bigint, Step>>;
}

const newLevel = (): Level => ({ spanning: new Map(), within: new Map(), anytime: new Map(), branches: new Map() });

const isAnytime = (step: Step) => step === step.scope.entry || (step.node.triggeredByEvent && runsAlongside(step));

/**
 * Finds, among some elements, one that can be active together with a given element in the same run of a scope.
 * An element is active at its `spot`: itself, or for a wait the activity, gateway or scope entry that keeps it open.
 */
export class Crowd {
  readonly #run: Scope;
  readonly #levels = new Map<Scope, Level>();

  constructor(run: Scope) {
    this.#run = run;
  }

  #stepsAround(spot: Step): IteratorObject<Step> {
    return outward(spot).filter(({ scope }) => scope.depth >= this.#run.depth);
  }

  add(member: Step, spot = member): void {
    for (const step of this.#stepsAround(spot)) {
      const level = this.#levels.getOrInsertComputed(step.scope, newLevel);
      if (step === spot) level.spanning.getOrInsert(step, []).push(member);
      if (step !== spot || spot === member) level.within.getOrInsert(step, member);
      if (isAnytime(step)) level.anytime.getOrInsert(step, member);
      else if (!step.node.triggeredByEvent) level.flowing ??= member;
      for (const [fork, held] of threadsAt(step)) {
        for (const branches of held) level.branches.getOrInsert(fork, new Map()).getOrInsert(branches, member);
      }
    }
  }

  /** The answer may be the element itself: two of its tokens or iterations can be active at once. */
  beside(element: Step, spot = element): Step | undefined {
    for (const step of this.#stepsAround(spot)) {
      const level = this.#levels.get(step.scope);
      const found = level && (inSameStep(level, step, element, spot) ?? inOtherStep(level, step));
      if (found) return found;
    }
    return undefined;
  }
}

function inSameStep(level: Level, step: Step, element: Step, spot: Step): Step | undefined {
  const spanning = level.spanning.get(step)?.find((member) => member !== element);
  if (spanning) return spanning;
  const isAround = step === spot && spot !== element;
  const overlapsItself =
    iteratesInParallel(step.node) || (step.node.triggeredByEvent && triggersOf(step).some(firesRepeatedly));
  return isAround || overlapsItself ? level.within.get(step) : undefined;
}

function inOtherStep(level: Level, step: Step): Step | undefined {
  if (step.node.triggeredByEvent && !isAnytime(step)) return undefined;
  for (const [other, member] of level.anytime) if (other !== step) return member;
  if (isAnytime(step)) return level.flowing;
  for (const [fork, held] of threadsAt(step)) {
    for (const [branches, member] of level.branches.get(fork) ?? []) {
      if (held.values().some((own) => (own & branches) === 0n)) return member;
    }
  }
  return undefined;
}
