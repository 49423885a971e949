// Partial-order reduction. Steps are searched in groups, on the guess that the groups cannot affect each other.
// The search of a group shows all that it can touch; groups that touch the same thing are joined and searched again.
import { BY_TIMER } from '../cast/reference.ts';
import type { Tally } from './bounds.ts';
import { isAdvance, type Plan, type PlannedStep } from './plan.ts';
import { Search, type SearchOptions } from './search.ts';

/** Sets of step names. */
class Partition {
  private readonly parents = new Map<string, string>();

  groupOf(name: string): string {
    const parent = this.parents.get(name);
    return parent === undefined ? name : this.groupOf(parent);
  }

  join(a: string, b: string): void {
    if (this.groupOf(a) !== this.groupOf(b)) this.parents.set(this.groupOf(b), this.groupOf(a));
  }
}

/** What is known to belong together before any search. */
function firstPartition({ steps, reference }: Plan, exhaustive: boolean | undefined): Partition {
  const partition = new Partition();
  for (const { name, after, target } of steps) {
    const others = [...after.flat().map((step) => step.name), ...target.origins, ...(exhaustive ? [BY_TIMER] : [])];
    for (const other of others) partition.join(other, name);
  }
  for (const { origin, receivers } of reference.messages.values()) {
    for (const receiver of receivers) partition.join(receiver.origin, origin);
  }
  return partition;
}

/** Keeps the searches that count in `searches`, so that they are there when it is not played to its end. */
export function* searchGroups(
  plan: Plan,
  options: SearchOptions,
  tally: Tally,
  searches: Set<Search>,
): Generator<void, void> {
  const partition = firstPartition(plan, options.exhaustive);
  const events = plan.steps.filter((step) => !isAdvance(step));
  const nameOf = ({ steps }: Search): string => steps.find((step) => !isAdvance(step))?.name ?? BY_TIMER;
  const isSearched = (step: PlannedStep): boolean => searches.values().some(({ steps }) => steps.includes(step));

  // The clock is the same for all, so every group has the steps that advance it.
  for (let next = events[0] ?? plan.steps[0]; next && !tally.limit; next = events.find((step) => !isSearched(step))) {
    const group = partition.groupOf(next.name);
    const steps = plan.steps.filter((step) => isAdvance(step) || partition.groupOf(step.name) === group);
    const search = new Search(plan, steps, options, tally);
    searches.add(search);
    yield* search.perform();
    const touched = [...searches].filter((other) => other !== search && other.footprint.touches(search.footprint));
    if (!touched.length || tally.limit) continue;
    for (const other of [...touched, search]) {
      partition.join(nameOf(search), nameOf(other));
      searches.delete(other);
    }
  }
}
