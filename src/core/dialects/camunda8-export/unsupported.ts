import { cachedBy } from '../../cached-by.ts';
import type { Container, FlowNode } from '../../project/diagram.ts';
import { isThrowing, messagesOf, type PlacedNode, roleOf } from '../../project/elements.ts';
import type { Plan } from './plan.ts';

export const flowsOf = cachedBy(({ flows, nodes }: Container) => ({
  from: Map.groupBy(flows, ({ source }) => source),
  to: Map.groupBy(flows, ({ target }) => target),
  nodes: new Map(nodes.map((node) => [node.id, node])),
}));

export const isChoice = ({ type }: FlowNode): boolean => type === 'exclusiveGateway' || type === 'inclusiveGateway';
const has = ({ events }: FlowNode, kind: string): boolean => events.some((event) => event.kind === kind);
const startsOf = cachedBy(({ nodes }: Container) => nodes.filter(({ type }) => type === 'startEvent'));

function hasUnfitTimer({ node, parent }: PlacedNode): boolean {
  const isProcessStart = node.type === 'startEvent' && !parent;
  return node.events.some((event) => {
    if (event.kind !== 'timer') return false;
    if (!event.value) return true;
    return event.timer === 'cycle'
      ? !isProcessStart && !node.nonInterrupting
      : event.timer === 'duration' && isProcessStart;
  });
}

/** Zeebe refuses a loop through tasks that it only passes. */
function isInIdleLoop({ node, container }: PlacedNode): boolean {
  const isPassed = ({ type, assignments }: FlowNode): boolean =>
    (type === 'task' || type === 'manualTask') && assignments.length === 0;
  if (!isPassed(node)) return false;
  const { from, nodes } = flowsOf(container);
  const reached = new Set([node]);
  for (const { id } of reached) {
    for (const { target } of from.get(id) ?? []) {
      if (target === node.id) return true;
      const next = nodes.get(target);
      if (next && (isPassed(next) || isChoice(next) || next.type === 'parallelGateway')) reached.add(next);
    }
  }
  return false;
}

const UNSUPPORTED: [applies: (placed: PlacedNode) => boolean | undefined, text: string][] = [
  [({ node }) => node.type === 'complexGateway', 'is a complex gateway, which Zeebe does not run.'],
  [
    ({ node }) => node.type === 'transaction' || has(node, 'cancel'),
    'belongs to a transaction, which Zeebe does not run.',
  ],
  [
    ({ node }) => node.loop?.kind === 'standard',
    'is a standard loop, which Zeebe does not run. Draw the loop with a gateway.',
  ],
  [({ node }) => node.events.length > 1, 'has several event definitions, and in Zeebe an event has one.'],
  [
    ({ node }) => node.instantiate || (node.type === 'eventBasedGateway' && node.parallel),
    'starts its process, which in Zeebe only a start event does.',
  ],
  [
    ({ node }) => (node.startQuantity ?? node.completionQuantity) !== undefined,
    'takes or gives several tokens, which Zeebe ignores.',
  ],
  [({ node }) => node.adHoc?.sequential, 'runs its activities one at a time, which Zeebe cannot enforce.'],
  [({ node }) => node.adHoc !== undefined && !node.content?.nodes.length, 'has no activities.'],
  [({ node }) => node.type === 'callActivity' && (!node.calledElement || node.callsGlobalTask), 'calls no process.'],
  [({ node }) => /Catch|boundary/.test(node.type) && node.events.length === 0, 'waits for no event.'],
  [({ node }) => roleOf(node) === 'receiver' && messagesOf(node).length === 0, 'names no message or signal.'],
  [({ node }) => roleOf(node) === 'sender' && has(node, 'signal') && messagesOf(node).length === 0, 'names no signal.'],
  [
    ({ node }) =>
      roleOf(node) === 'receiver' && has(node, 'signal') && node.correlations.some(({ mode }) => mode !== 'initiate'),
    'matches a signal by a key. In Zeebe a signal reaches every instance.',
  ],
  [
    ({ node }) =>
      isThrowing(node) &&
      node.events.some((event) => (event.kind === 'error' || event.kind === 'escalation') && !event.code),
    'throws an error or escalation without a code.',
  ],
  [
    ({ node }) =>
      isThrowing(node) && node.events.some((event) => event.kind === 'compensate' && !event.waitForCompletion),
    'does not wait for its compensation, and Zeebe always does.',
  ],
  [({ node }) => node.events.some((event) => event.kind === 'conditional' && !event.condition), 'has no condition.'],
  [
    ({ node }) =>
      node.events.some(
        (event) =>
          event.kind === 'error' &&
          /^(correlation-violation|key-not-initiated|missing-value|wrong-type)$/.test(event.code ?? ''),
      ) && !isThrowing(node),
    'catches a correlation fault, which Zeebe never raises.',
  ],
  [hasUnfitTimer, 'has a timer without a value, or of a kind that Zeebe does not allow on this event.'],
  [isInIdleLoop, 'is in a loop in which nothing waits, which Zeebe refuses.'],
  [
    ({ node }) =>
      node.assignments.length > 0 &&
      (node.type.endsWith('Gateway') ||
        (isThrowing(node) && node.events.some(({ kind }) => kind !== 'message' && kind !== 'signal'))),
    'sets variables, which in Zeebe this kind of element cannot.',
  ],
  [
    ({ node, container }) =>
      node.type === 'receiveTask' &&
      flowsOf(container)
        .to.get(node.id)
        ?.some(({ source }) => flowsOf(container).nodes.get(source)?.type === 'eventBasedGateway'),
    'follows an event-based gateway, where Zeebe needs a catch event.',
  ],
  [
    ({ node, container }) =>
      !isChoice(node) &&
      flowsOf(container)
        .from.get(node.id)
        ?.some(({ condition }) => condition),
    'has conditions on its flows, which in Zeebe only an exclusive or inclusive gateway can.',
  ],
  [
    ({ node }) => node.content && !node.adHoc && startsOf(node.content).length !== 1,
    'needs exactly one start event in Zeebe.',
  ],
  [
    ({ node, parent, container }) => !parent && node === container.nodes[0] && startsOf(container).length === 0,
    'is in a process without a start event, which Zeebe needs.',
  ],
  [
    ({ node, parent, container }) =>
      !parent && node === startsOf(container).filter(({ events }) => events.length === 0)[1],
    'is a second plain start event, and Zeebe allows one.',
  ],
  [
    ({ node, parent, container }) =>
      !parent?.node.adHoc &&
      startsOf(container).length > 0 &&
      !/start|boundary/.test(node.type) &&
      !node.triggeredByEvent &&
      !node.forCompensation &&
      !node.instantiate &&
      !has(node, 'link') &&
      !flowsOf(container).to.has(node.id),
    'has no incoming flow, so Zeebe never runs it.',
  ],
];

/** Lists the BPMN that Zeebe does not run. */
export function noteUnsupported(plan: Plan, placed: PlacedNode): void {
  for (const [applies, text] of UNSUPPORTED) if (applies(placed)) plan.cannot(placed, text);
}
