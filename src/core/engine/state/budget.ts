import type { Node } from '../model/node.ts';
import type { EventLog } from './event-log.ts';

/** The steps that one command may cause, beyond what the tokens and messages already there account for. */
export const STEP_BUDGET = 500_000;
const STEPS_PER_TOKEN = 50;
/** Without a ceiling, a loop around a multi-instance activity would earn steps for ever. */
const MOST_EARNED = 5_000_000;
/** After a loop is stopped the rest of the run goes on, and a second loop is found this much later. */
const GRACE = 100_000;
const REPEATS_OF_A_LOOP = 100;

/** Ends endless loops and message storms, and knows which elements they ran through. */
export class Budget {
  left = STEP_BUDGET;
  /** The elements that repeated until the budget ran out. */
  runaway: Set<Node> | undefined = undefined;
  private earned = 0;
  private since = 0;

  renew(log: EventLog, pending: number): void {
    this.left = STEP_BUDGET + STEPS_PER_TOKEN * pending;
    this.runaway = undefined;
    this.earned = 0;
    this.since = log.length;
  }

  earn(iterations: number): void {
    const steps = Math.min(STEPS_PER_TOKEN * iterations, MOST_EARNED - this.earned);
    this.earned += steps;
    this.left += steps;
  }

  exhaust(log: EventLog): void {
    const passes = new Map<Node, number>();
    for (const { kind, subject } of log.since(Math.max(this.since, log.length - GRACE))) {
      if (kind !== 'node-completed' && kind !== 'flow-taken') continue;
      const node = kind === 'flow-taken' ? subject.target : subject;
      passes.set(node, (passes.get(node) ?? 0) + 1);
    }
    // In a very long loop every element has few passes, so the bar is relative to the busiest.
    const bar = Math.min(
      REPEATS_OF_A_LOOP,
      passes.values().reduce((most, count) => Math.max(most, count), 0),
    );
    this.runaway ??= new Set();
    for (const [node, count] of passes) if (count >= bar) this.runaway.add(node);
    this.left = GRACE;
  }
}
