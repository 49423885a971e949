import type { FlowNode } from '../../../project/diagram.ts';
import { hasEvent, isThrowing } from '../../../project/elements.ts';
import { between, common, EVERYTHING, inevitable, together } from './inevitable.ts';
import { type Edge, iterates, runsAlongside, type Scope, type Step, triggersOf } from './step.ts';
import { forkBefore } from './threads.ts';

/** The facts that an element brings about, as bits. */
export interface Gain {
  early: bigint;
  late: bigint;
  implied: bigint;
}

/** What holds on every path, and what holds on some. */
interface Known {
  must: bigint;
  may: bigint;
}

const NOTHING: Known = { must: 0n, may: 0n };
const THROWN = ['error', 'escalation', 'cancel'] as const;

const plus = (a: Known, b: Known): Known => (b === NOTHING ? a : { must: a.must | b.must, may: a.may | b.may });

/** Messages and timers arrive only while every token rests. */
const rests = (node: FlowNode) =>
  node.duration !== undefined ||
  ['userTask', 'receiveTask', 'intermediateCatchEvent', 'eventBasedGateway', 'callActivity'].includes(node.type);

/**
 * Carries facts along the paths of a process. No fact ends within a run, so each scope is solved once, from the
 * inside out, for what it adds to the facts that it began with.
 */
export class FactFlow {
  readonly #gains: Map<FlowNode, Gain>;
  readonly #visibleAt: bigint[];
  readonly #arriving = new Map<Step, Known>();
  /** What completing a step adds. */
  readonly #effects = new Map<Step, Known>();
  readonly #joined = new Map<Step, bigint>();

  constructor(root: Scope, gains: Map<FlowNode, Gain>, visibleAt: bigint[]) {
    this.#gains = gains;
    this.#visibleAt = visibleAt;
    if (gains.size > 0) this.#solve(root);
  }

  before(step: Step): Known {
    const own = this.#arriving.get(step) ?? NOTHING;
    return step.scope.parent ? plus(own, this.before(step.scope.parent)) : own;
  }

  /** The facts of a subprocess that outlive its run. */
  #outliving(facts: bigint, { scope }: Step): bigint {
    return facts & together(this.#visibleAt.slice(0, scope.depth + 1));
  }

  #effect(step: Step): Known {
    return this.#effects.get(step) ?? NOTHING;
  }

  #after(step: Step): Known {
    return plus(this.#arriving.get(step)!, this.#effect(step));
  }

  #effectOf(step: Step): Known {
    const gain = this.#gains.get(step.node);
    if (!gain && !step.inner) return NOTHING;
    const { early = 0n, late = 0n, implied = 0n } = gain ?? {};
    const inside = step.inner ? this.#solve(step.inner) : NOTHING;
    const maySkip = step.node.loop?.kind === 'standard' && step.node.loop.testBefore;
    return {
      must: maySkip ? 0n : early | late | implied | this.#outliving(inside.must, step),
      may: early | late | this.#outliving(inside.may, step),
    };
  }

  /** What surely holds in a run at any of certain elements. Everything, if it has none of them. */
  #whenAt(scope: Scope, isMoment: (node: FlowNode) => boolean): bigint {
    const moments = scope.steps.map((step) => {
      const { must } = this.#arriving.get(step)!;
      if (!step.inner) return isMoment(step.node) ? must | (this.#gains.get(step.node)?.early ?? 0n) : EVERYTHING;
      const inside = this.#whenAt(step.inner, isMoment);
      return inside === EVERYTHING ? inside : must | this.#outliving(inside, step);
    });
    return common(moments);
  }

  #whenFired(scope: Scope, catcher: FlowNode): bigint {
    const kind = THROWN.find((thrown) => hasEvent(catcher, thrown));
    const throws = (node: FlowNode) =>
      node.type === 'callActivity' || (kind !== undefined && isThrowing(node) && hasEvent(node, kind));
    const known = this.#whenAt(scope, kind ? throws : rests);
    if (known !== EVERYTHING) return known;
    return hasEvent(catcher, 'compensate') ? this.#whenDone(scope) : this.#whenStarted(scope);
  }

  #whenStarted({ entry }: Scope): bigint {
    return entry.outputs.length > 0 ? common(entry.outputs.map(({ to }) => this.#after(to).must)) : 0n;
  }

  #whenDone({ steps }: Scope): bigint {
    const terminations = steps.filter(({ node }) => hasEvent(node, 'terminate')).map((step) => this.#after(step).must);
    return inevitable(steps, (step) => this.#effect(step).must) & common(terminations);
  }

  #along({ from, to, taken }: Edge): Known {
    if (taken !== 'boundary' || hasEvent(to.node, 'compensate')) return this.#after(from);
    const early = this.#gains.get(from.node)?.early ?? 0n;
    const during = from.inner
      ? { must: this.#outliving(this.#whenFired(from.inner, to.node), from), may: this.#effect(from).may }
      : { must: early, may: early };
    return plus(this.#arriving.get(from)!, during);
  }

  /** An inclusive join waits for the branches that its fork always takes. */
  #awaitedBy(join: Step): bigint {
    return this.#joined.getOrInsertComputed(join, () => {
      const fork = forkBefore(join);
      return fork ? inevitable(between(fork, join), (step) => this.#effect(step).must) : 0n;
    });
  }

  #arrivingAt(step: Step): Known {
    const inputs = step.inputs.filter(({ from }) => this.#arriving.has(from)).map((edge) => this.#along(edge));
    if (inputs.length === 0) return NOTHING;
    const musts = inputs.map(({ must }) => must);
    const { type } = step.node;
    const awaited = type === 'inclusiveGateway' && step.inputs.length > 1 ? this.#awaitedBy(step) : 0n;
    return {
      must: type === 'parallelGateway' ? together(musts) : common(musts) | awaited,
      may: together(inputs.map(({ may }) => may)) | (iterates(step.node) ? this.#effect(step).may : 0n),
    };
  }

  /** Returns what a whole run adds. */
  #solve(scope: Scope): Known {
    const { steps, handlers } = scope;
    for (const step of [...steps, ...handlers]) this.#effects.set(step, this.#effectOf(step));

    for (let changed = true; changed;) {
      changed = false;
      for (const step of steps) {
        const [known, now] = [this.#arriving.get(step), this.#arrivingAt(step)];
        const must = now.must & (known?.must ?? EVERYTHING);
        if (known?.must === must && known.may === now.may) continue;
        changed ||= step.outputs.some(({ to }) => to.order <= step.order);
        this.#arriving.set(step, { must, may: now.may });
      }
    }

    const mayIn = (some: Step[]) => together(some.map((step) => this.#effect(step).may));
    const inFlow = mayIn(steps);
    for (const handler of handlers) {
      const must = triggersOf(handler).map((trigger) => this.#whenFired(scope, trigger));
      const earlier = handlers.filter((other) => other !== handler && runsAlongside(other));
      this.#arriving.set(handler, { must: must.length > 0 ? common(must) : 0n, may: inFlow | mayIn(earlier) });
    }
    const interrupted = handlers.filter((handler) => !runsAlongside(handler)).map((step) => this.#after(step).must);
    return { must: this.#whenDone(scope) & common(interrupted), may: inFlow | mayIn(handlers) };
  }
}
