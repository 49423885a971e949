import { cachedBy } from '../../../cached-by.ts';
import type { Diagram, FlowNode, SequenceFlow } from '../../../project/diagram.ts';
import { isPlainStart, isThrowing, type PlacedNode } from '../../../project/elements.ts';
import { excludeEachOther } from './exclusive-conditions.ts';
import { type Edge, instantiates, type Scope, type Step } from './step.ts';

export interface ProcessGraph {
  root: Scope;
  /** Every element that a token can reach, at any depth. */
  steps: Step[];
}

const ENTRY: FlowNode = { id: '', type: 'task', name: '', events: [], correlations: [], assignments: [] };

function connect(from: Step | undefined, to: Step | undefined, taken: Edge['taken']): void {
  if (from && to) from.outputs.push({ from, to, taken });
}

function howTaken(node: FlowNode, flows: SequenceFlow[]): (flow: SequenceFlow) => Edge['taken'] {
  if (node.type === 'parallelGateway' || (node.type === 'eventBasedGateway' && node.parallel)) return () => 'always';
  if (node.type === 'exclusiveGateway' || node.type === 'eventBasedGateway') return () => 'either';
  const conditions = flows.flatMap(({ id, condition }) => (condition && id !== node.defaultFlow ? [condition] : []));
  const conditional = excludeEachOther(conditions) ? 'either' : 'maybe';
  // At a gateway without any condition the user chooses the flows.
  const unconditional = node.type.endsWith('Gateway') && conditions.length === 0 ? 'maybe' : 'always';
  return ({ id, condition }) => (id === node.defaultFlow ? 'either' : condition ? conditional : unconditional);
}

function connectSteps(steps: Step[], flows: SequenceFlow[]): void {
  const byId = new Map<string | undefined, Step>(steps.map((step) => [step.node.id, step]));
  const outgoing = Map.groupBy(flows, ({ source }) => source);
  const linkOf = ({ node }: Step) => node.events.find((event) => event.kind === 'link')?.name;
  const linkTargets = new Map(steps.filter(({ node }) => !isThrowing(node)).map((step) => [linkOf(step), step]));
  for (const step of steps) {
    const { node } = step;
    const own = outgoing.get(node.id) ?? [];
    const taken = howTaken(node, own);
    for (const flow of own) connect(step, byId.get(flow.target), taken(flow));
    if (isThrowing(node) && linkOf(step) !== undefined) connect(step, linkTargets.get(linkOf(step)), 'always');
    connect(byId.get(node.attachedTo), step, 'boundary');
    connect(step, byId.get(node.compensationHandler), 'always');
  }
}

function connectEntry(entry: Step, steps: Step[]): void {
  const isOnlyDrawn = ({ node, outputs }: Step) =>
    isPlainStart(node) && outputs.length > 0 && outputs.every(({ to }) => instantiates(to));
  const starts = steps.filter((step) => (step.node.type === 'startEvent' && !isOnlyDrawn(step)) || instantiates(step));
  // A start event that joins can still fire in an instance that another one has started.
  const joins = ({ node }: Step) => !entry.parent && node.correlations.some(({ mode }) => mode === 'join');
  for (const start of starts) connect(entry, start, joins(start) ? 'maybe' : 'either');
  if (starts.length > 0) return;

  const targets = new Set(steps.flatMap(({ outputs }) => outputs.map(({ to }) => to)));
  const adHoc = entry.parent?.node.adHoc;
  for (const step of steps) {
    if (targets.has(step) || step.node.triggeredByEvent || step.node.forCompensation) continue;
    connect(entry, step, adHoc ? (adHoc.sequential ? 'either' : 'maybe') : 'always');
  }
}

/** Reverse postorder. It keeps its own stack, because a path may be longer than the call stack is deep. */
function inFlowOrder(entry: Step): Step[] {
  const finished: Step[] = [];
  const seen = new Set([entry]);
  const stack = [{ step: entry, remaining: [...entry.outputs] }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const edge = top.remaining.pop();
    if (!edge) {
      finished.push(top.step);
      stack.pop();
      continue;
    }
    edge.to.inputs.push(edge);
    if (!seen.has(edge.to)) stack.push({ step: edge.to, remaining: [...edge.to.outputs] });
    seen.add(edge.to);
  }
  return finished.toReversed();
}

function scopeOf(place: Omit<PlacedNode, 'node'>, parent: Step | undefined, reached: Step[]): Scope {
  const { file, process, container } = place;
  const scope = { parent, depth: parent ? parent.scope.depth + 1 : 0 } as Scope;
  const stepOf = (node: FlowNode): Step => ({
    file,
    process,
    container,
    parent,
    node,
    scope,
    inputs: [],
    outputs: [],
    order: 0,
  });
  const all = container.nodes.map(stepOf);
  scope.entry = stepOf(ENTRY);
  connectSteps(all, container.flows);
  connectEntry(scope.entry, all);
  scope.steps = inFlowOrder(scope.entry);
  for (const [order, step] of scope.steps.entries()) step.order = order;
  scope.handlers = all.filter(({ node, inputs }) => node.triggeredByEvent && inputs.length === 0);

  for (const step of [...scope.steps.slice(1), ...scope.handlers]) {
    reached.push(step);
    if (step.node.content) step.inner = scopeOf({ file, process, container: step.node.content }, step, reached);
  }
  return scope;
}

export const graphsOf: (diagram: Diagram) => ProcessGraph[] = cachedBy(({ file, processes }) =>
  processes.map((process) => {
    const steps: Step[] = [];
    return { root: scopeOf({ file, process, container: process }, undefined, steps), steps };
  }),
);
