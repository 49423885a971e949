import { cachedBy } from '../../../cached-by.ts';
import { type Edge, firesRepeatedly, type Scope, type Step, synchronizes } from './step.ts';

/** Where one token becomes several. Each branch is a bit. */
export interface Fork {
  step: Step;
  allBranches: bigint;
}

/**
 * For each fork that is not yet joined, the sets of branches that a token here may stand for. Two tokens can
 * exist at once exactly when they stand for different branches of one fork.
 */
export type Threads = ReadonlyMap<Fork, ReadonlySet<bigint>>;

// A non-interrupting boundary event forks its activity from one firing, and that from the next.
const [ACTIVITY, FIRING, NEXT_FIRING] = [1n, 2n, 4n];

const boundaryForkOf = cachedBy((step: Step): Fork => ({ step, allBranches: firesRepeatedly(step.node) ? 7n : 3n }));

const splitOf = cachedBy((step: Step) => {
  const branches = new Map<Edge, bigint>();
  let next = 1n;
  let optional = 0n;
  for (const edge of step.outputs) {
    if (edge.taken !== 'always' && edge.taken !== 'maybe') continue;
    branches.set(edge, next);
    if (edge.taken === 'maybe') optional |= next;
    next <<= 1n;
  }
  const alternatives = step.outputs.filter(({ taken }) => taken === 'either');
  for (const edge of alternatives) branches.set(edge, optional || next);
  if (alternatives.length > 0 && !optional) next <<= 1n;
  return next > 2n ? { fork: { step, allBranches: next - 1n }, branches } : undefined;
});

function branching(threads: Threads, fork: Fork, ...branches: bigint[]): Threads {
  const earlier = [...(threads.get(fork) ?? [])].filter((held) => held !== fork.allBranches);
  return new Map(threads).set(fork, new Set([...earlier, ...branches]));
}

function combine(
  all: Threads[],
  both: (a: ReadonlySet<bigint>, b: ReadonlySet<bigint>) => ReadonlySet<bigint>,
): Threads {
  if (all.every((threads) => threads === all[0])) return all[0] ?? new Map();
  const result = new Map<Fork, ReadonlySet<bigint>>();
  for (const threads of all) {
    for (const [fork, held] of threads) {
      const other = result.get(fork);
      result.set(fork, other && other !== held ? both(other, held) : held);
    }
  }
  return result;
}

const merged = (all: Threads[]) => combine(all, (a, b) => (b.isSubsetOf(a) ? a : a.union(b)));

function joined(all: Threads[]): Threads {
  const threads = combine(all, (a, b) =>
    a.size === b.size && a.isSubsetOf(b) ? a : new Set([...a].flatMap((left) => [...b].map((right) => left | right))),
  );
  const isOpen = ([fork, held]: [Fork, ReadonlySet<bigint>]) => held.size > 1 || !held.has(fork.allBranches);
  // A joined fork is remembered while a later one is open, whose other branches may still bring a part of it.
  const lastOpen = [...threads].filter(isOpen).reduce((last, [{ step }]) => Math.max(last, step.order), -1);
  return new Map([...threads].filter(([{ step }]) => step.order <= lastOpen));
}

const sizeOf = (threads: Threads) => threads.values().reduce((sum, held) => sum + held.size, 0);

const threadsIn = cachedBy((scope: Scope) => {
  const arriving = new Map<Step, Threads>();
  const active = new Map<Step, Threads>();

  function along(edge: Edge): Threads {
    const { from, to } = edge;
    if (edge.taken === 'boundary' && to.node.nonInterrupting) {
      const firings = firesRepeatedly(to.node) ? [FIRING, NEXT_FIRING] : [FIRING];
      return branching(arriving.get(from)!, boundaryForkOf(to), ...firings);
    }
    const split = splitOf(from);
    const branch = split?.branches.get(edge);
    return split && branch ? branching(active.get(from)!, split.fork, branch) : active.get(from)!;
  }

  for (let changed = true; changed;) {
    changed = false;
    for (const step of scope.steps) {
      const inputs = step.inputs.filter(({ from }) => active.has(from)).map(along);
      const now = synchronizes(step) ? joined(inputs) : merged(inputs);
      const known = arriving.get(step);
      let threads = known ? merged([known, now]) : now;
      if (known && (known === threads || sizeOf(known) === sizeOf(threads))) continue;
      changed ||= step.outputs.some(({ to }) => to.order <= step.order);
      arriving.set(step, threads);
      for (const { to, taken } of step.outputs) {
        if (taken === 'boundary' && to.node.nonInterrupting) threads = branching(threads, boundaryForkOf(to), ACTIVITY);
      }
      active.set(step, threads);
    }
  }
  return active;
});

export const threadsAt = (step: Step): Threads => threadsIn(step.scope).get(step) ?? new Map();

/** The last fork that every input of a join comes from. */
export function forkBefore(join: Step): Step | undefined {
  const forksOf = ({ from }: Edge) => [
    ...threadsAt(from)
      .keys()
      .map(({ step }) => step),
    ...(splitOf(from) ? [from] : []),
  ];
  const shared = join.inputs.map((edge) => new Set(forksOf(edge))).reduce((a, b) => a.intersection(b));
  return [...shared].filter(({ order }) => order < join.order).toSorted((a, b) => b.order - a.order)[0];
}
