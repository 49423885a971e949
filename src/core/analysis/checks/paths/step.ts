import type { FlowNode } from '../../../project/diagram.ts';
import { isPlainStart, type PlacedNode } from '../../../project/elements.ts';

/** A process or the inside of a subprocess, as the graph that its tokens follow. */
export interface Scope {
  parent?: Step;
  depth: number;
  /** Not an element: where a run begins. */
  entry: Step;
  /** What a token can reach, the entry first, and each step after its inputs unless a loop is in the way. */
  steps: Step[];
  /** Event subprocesses. */
  handlers: Step[];
}

export interface Step extends PlacedNode {
  scope: Scope;
  inner?: Scope;
  inputs: Edge[];
  outputs: Edge[];
  /** Its index in `scope.steps`. */
  order: number;
}

export interface Edge {
  from: Step;
  to: Step;
  /**
   * When a token leaves: `always`; `maybe`, whatever the other edges do; `either`, only when no other `maybe` or
   * `either` edge is taken; or through a `boundary` event while the step is active.
   */
  taken: 'always' | 'maybe' | 'either' | 'boundary';
}

/** The step and the subprocesses around it, innermost first. */
export function* outward(step: Step | undefined): Generator<Step> {
  for (let current = step; current; current = current.scope.parent) yield current;
}

export const triggersOf = (handler: Step): FlowNode[] =>
  handler.node.content?.nodes.filter(({ type }) => type === 'startEvent') ?? [];

export const runsAlongside = (handler: Step): boolean => triggersOf(handler).some((node) => node.nonInterrupting);

export const firesRepeatedly = (node: FlowNode): boolean =>
  node.nonInterrupting === true && node.events.some((event) => event.kind !== 'timer' || event.timer === 'cycle');

export function iterates({ loop }: FlowNode): boolean {
  if (loop?.kind === 'standard') return loop.maximum === undefined || loop.maximum > 1;
  return loop !== undefined && !/^\s*=?\s*[01]\s*$/.test(loop.cardinality?.text ?? '');
}

export const iteratesInParallel = (node: FlowNode): boolean =>
  node.loop?.kind === 'multiInstance' && !node.loop.sequential && iterates(node);

/** Boundary events and event subprocesses wait beside the flow, and sleep while their key has no value. */
export const waitsAside = ({ node, parent }: PlacedNode): boolean =>
  node.type === 'boundaryEvent' || (node.type === 'startEvent' && parent?.node.triggeredByEvent === true);

/** `instantiate` counts only at the beginning of a process. Oracle draws a none start event before it. */
export function instantiates({ node, parent, container: { nodes, flows } }: PlacedNode): boolean {
  const isStart = (id: string) => nodes.some((other) => other.id === id && isPlainStart(other));
  return (
    node.instantiate === true && !parent && flows.every(({ source, target }) => target !== node.id || isStart(source))
  );
}

export function startsProcess(step: Step): boolean {
  if (step.parent) return false;
  const isAfterGateway = step.inputs.some(({ from }) => from.node.type === 'eventBasedGateway' && instantiates(from));
  return step.node.type === 'startEvent' || instantiates(step) || isAfterGateway;
}

export const synchronizes = ({ node, inputs }: Step): boolean =>
  inputs.length > 1 && ['parallelGateway', 'inclusiveGateway', 'complexGateway'].includes(node.type);
