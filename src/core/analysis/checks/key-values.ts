import { cachedBy } from '../../cached-by.ts';
import type { Correlation, FlowNode } from '../../project/diagram.ts';
import { setsKey } from '../../project/elements.ts';
import { type Fact, Facts } from './paths/facts.ts';
import type { ProcessGraph } from './paths/graph.ts';
import { outward, type Step, waitsAside } from './paths/step.ts';

/** The correlation of a service task's request that has set the key by the time of the reply. */
export function setByRequest(node: FlowNode, { key, on }: Correlation): Correlation | undefined {
  if (node.type !== 'serviceTask' || on !== 'output') return undefined;
  return node.correlations.find((other) => other.key === key && other.on !== 'output' && setsKey(other));
}

/** Where keys have a value in one process. The facts are named by key id. */
export const keyValuesOf: (graph: ProcessGraph) => Facts = cachedBy(
  (graph) =>
    new Facts(graph, (step) =>
      step.node.correlations.flatMap((correlation): Fact[] => {
        const { key: name, mode, scope, on } = correlation;
        if (mode === 'match' && waitsAside(step)) return [{ name, owner: step.scope, implied: true }];
        // An iteration of a task is a run of its own, and its value ends with it.
        if (!setsKey(correlation) || (step.node.loop && scope !== 'process')) return [];
        const early = step.node.type === 'serviceTask' && on !== 'output';
        return [{ name, owner: scope === 'process' ? graph.root : step.scope, early }];
      }),
    ),
);

/** The elements that can give each key its value, by key id. */
export const settersOf: (graph: ProcessGraph) => Map<string, Step[]> = cachedBy(({ steps }) => {
  const setters = new Map<string, Step[]>();
  for (const step of steps) {
    for (const { key } of step.node.correlations.filter(setsKey)) setters.getOrInsert(key, []).push(step);
  }
  return setters;
});

const errorsCaughtIn = cachedBy(({ steps }: ProcessGraph) => {
  const codes = new Map<string | undefined, Set<string | undefined>>();
  for (const step of steps.filter(waitsAside)) {
    const guarded = step.node.attachedTo ?? step.parent?.parent?.node.id;
    for (const event of step.node.events)
      if (event.kind === 'error') codes.getOrInsert(guarded, new Set()).add(event.code);
  }
  return codes;
});

/** A model that catches an error by its code has planned for it. */
export function isCaught(graph: ProcessGraph, step: Step, code: string): boolean {
  const guards = [...outward(step).map(({ node }) => node.id), undefined];
  return guards.some((id) => errorsCaughtIn(graph).get(id)?.has(code));
}
