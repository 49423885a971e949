import { hasEvent } from '../../../project/elements.ts';
import type { Step } from './step.ts';

/** The set of all facts, which is what holds on a path that cannot be taken. */
export const EVERYTHING = -1n;

export const common = (sets: bigint[]): bigint => sets.reduce((a, b) => a & b, EVERYTHING);
export const together = (sets: bigint[]): bigint => sets.reduce((a, b) => a | b, 0n);

/**
 * The facts that have surely come about once every token from the first step on has left `region`, which is in
 * flow order. This is what a subprocess or an inclusive join knows by waiting for all its branches.
 */
export function inevitable(region: Step[], gain: (step: Step) => bigint): bigint {
  const ahead = new Map(region.map((step) => [step, EVERYTHING]));

  function from(step: Step): bigint {
    if (step.node.type === 'endEvent' && hasEvent(step.node, 'error', 'cancel')) return EVERYTHING;
    const aheadOf = (wanted: (edge: Step['outputs'][number]) => boolean) =>
      step.outputs.filter(wanted).map(({ to }) => ahead.get(to) ?? 0n);
    const sure = aheadOf(({ taken }) => taken === 'always');
    const options = aheadOf(({ taken }) => taken === 'maybe' || taken === 'either');
    const interruptions = aheadOf(
      ({ taken, to }) => taken === 'boundary' && !to.node.nonInterrupting && !hasEvent(to.node, 'compensate'),
    );
    const onward = sure.length > 0 || options.length === 0 ? together(sure) : common(options);
    return (gain(step) | onward) & common(interruptions);
  }

  for (let changed = true; changed;) {
    changed = false;
    for (const step of region.toReversed()) {
      const facts = from(step);
      changed ||= facts !== ahead.get(step) && step.inputs.some((edge) => edge.from.order >= step.order);
      ahead.set(step, facts);
    }
  }
  return ahead.get(region[0]!)!;
}

/** The steps on the paths from a fork to a join, without the join, in flow order. */
export function between(fork: Step, join: Step): Step[] {
  const region = new Set([join]);
  for (const step of region) {
    if (step === fork) continue;
    for (const { from } of step.inputs) if (from.order >= fork.order) region.add(from);
  }
  region.delete(join);
  return [...region.add(fork)].toSorted((a, b) => a.order - b.order);
}
