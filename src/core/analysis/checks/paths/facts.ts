import type { FlowNode } from '../../../project/diagram.ts';
import { Crowd } from './crowd.ts';
import { FactFlow, type Gain } from './fact-flow.ts';
import type { ProcessGraph } from './graph.ts';
import { outward, type Scope, type Step } from './step.ts';

/** Something that an element brings about and that then holds until a run ends, such as a key having a value. */
export interface Fact {
  name: string;
  /** The scope whose run it belongs to: the element's own, or one around it. */
  owner: Scope;
  /** It holds as soon as the element is active, not only when it has completed. */
  early?: boolean;
  /** The element does not bring it about, but cannot complete without it. */
  implied?: boolean;
}

export type Certainty = 'always' | 'sometimes' | 'never';

/** Answers whether a fact holds when a token arrives at an element, over all paths and all orders of parallel tokens. */
export class Facts {
  /** A bit for each name and scope depth: the fact is visible at that depth. */
  readonly #bits = new Map<string, bigint[]>();
  readonly #visibleAt: bigint[] = [];
  readonly #makers = new Map<string, Map<Scope, Crowd>>();
  readonly #flow: FactFlow;
  #nextBit = 1n;

  constructor({ root, steps }: ProcessGraph, factsOf: (step: Step) => Fact[]) {
    const gains = new Map<FlowNode, Gain>();
    for (const step of steps) {
      for (const { name, owner, early, implied } of factsOf(step)) {
        const gain = gains.getOrInsert(step.node, { early: 0n, late: 0n, implied: 0n });
        for (let depth = owner.depth; depth <= step.scope.depth; depth++) {
          gain[implied ? 'implied' : early ? 'early' : 'late'] |= this.#bitOf(name, depth);
        }
        if (!implied) this.#makers.getOrInsert(name, new Map()).getOrInsert(owner, new Crowd(owner)).add(step);
      }
    }
    this.#flow = new FactFlow(root, gains, this.#visibleAt);
  }

  #bitOf(name: string, depth: number): bigint {
    const bits = this.#bits.getOrInsert(name, []);
    if (bits[depth] === undefined) {
      bits[depth] = this.#nextBit;
      this.#visibleAt[depth] = (this.#visibleAt[depth] ?? 0n) | this.#nextBit;
      this.#nextBit <<= 1n;
    }
    return bits[depth];
  }

  at(step: Step, name: string): Certainty {
    const { must } = this.#flow.before(step);
    if (this.#bits.get(name)?.some((bit) => (must & bit) !== 0n)) return 'always';
    return this.ownerAt(step, name) ? 'sometimes' : 'never';
  }

  /** The outermost scope whose run may hold the fact when a token arrives. */
  ownerAt(step: Step, name: string): Scope | undefined {
    const { may } = this.#flow.before(step);
    const scopes = [...outward(step)].map(({ scope }) => scope);
    return scopes.findLast(
      (scope) =>
        (may & (this.#bits.get(name)?.[scope.depth] ?? 0n)) !== 0n || this.#makers.get(name)?.get(scope)?.beside(step),
    );
  }
}
