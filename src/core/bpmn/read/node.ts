import { InputError } from '../../input-error.ts';
import type { Condition, FlowNode, NodeType } from '../../project/diagram.ts';
import { withoutAbsent } from '../../project/without-absent.ts';
import { lines } from '../document/origin.ts';
import type { BpmnElement } from '../element.ts';
import { is, tagOf } from '../moddle.ts';
import { localOf } from '../xml/tree.ts';
import { eventDefinitionsOf, ownMessageOf, readEvent } from './events.ts';
import { readExtensions, readForEach } from './extensions.ts';

/** What reading a node needs to know about the rest of its file. */
export interface FileContext {
  file: string;
  language?: string;
  globalTasks: Set<string | undefined>;
  flowsAt: Map<BpmnElement, { flow: BpmnElement; other: BpmnElement }[]>;
  handlers: Map<BpmnElement, BpmnElement>;
}

export function readCondition(expression: BpmnElement | undefined, context: FileContext): Condition | undefined {
  const text = expression?.body?.trim();
  if (!text) return undefined;
  return withoutAbsent({ text, language: (expression!.get('language') as string | undefined) || context.language });
}

/** Everything but a subprocess's content. */
export function readNode(element: BpmnElement, context: FileContext): FlowNode {
  const condition = (expression: BpmnElement | undefined): Condition | undefined => readCondition(expression, context);
  const drawnMessage = (): BpmnElement | undefined =>
    context.flowsAt
      .get(element)
      ?.map(({ flow, other }) => flow.messageRef ?? ownMessageOf(other))
      .find(Boolean);
  const events = eventDefinitionsOf(element)
    .flatMap((definition) => readEvent(definition, { condition, drawnMessage }) ?? [])
    .map(withoutAbsent);
  const { script, scriptFormat, startQuantity, completionQuantity } = element;
  const called = calledElementOf(element);

  return withoutAbsent({
    id: element.id!,
    type: typeOf(element, context),
    name: element.name ?? '',
    documentation: element.documentation?.flatMap(({ text }) => text || []).join('\n\n') || undefined,
    events,
    ...readExtensions(element, context.file),
    loop: readLoop(element, context),
    defaultFlow: element.default?.id,
    triggeredByEvent: element.triggeredByEvent || undefined,
    attachedTo: element.attachedToRef?.id,
    nonInterrupting: element.cancelActivity === false || element.isInterrupting === false || undefined,
    parallel: element.parallelMultiple || element.eventGatewayType === 'Parallel' || undefined,
    instantiate: element.instantiate || undefined,
    compensationHandler: events.some(({ kind }) => kind === 'compensate')
      ? context.handlers.get(element)?.id
      : undefined,
    forCompensation: element.isForCompensation || undefined,
    calledElement: called,
    callsGlobalTask: (called !== undefined && context.globalTasks.has(called)) || undefined,
    script: script?.trim() || scriptFormat ? withoutAbsent({ text: script ?? '', format: scriptFormat }) : undefined,
    activationCondition: condition(element.activationCondition),
    adHoc: is(element, 'bpmn:AdHocSubProcess')
      ? withoutAbsent({
          sequential: element.ordering === 'Sequential',
          completionCondition: condition(element.completionCondition),
          cancelRemaining: element.cancelRemainingInstances !== false,
        })
      : undefined,
    startQuantity: startQuantity === 1 ? undefined : startQuantity,
    completionQuantity: completionQuantity === 1 ? undefined : completionQuantity,
  });
}

function typeOf(element: BpmnElement, { file }: FileContext): NodeType {
  const { runsAs } = element;
  if (runsAs === undefined) return tagOf(element) as NodeType;
  if (runsAs === 'sendTask' || runsAs === 'receiveTask') return runsAs;
  throw new InputError(`cs:runsAs="${runsAs}" must be sendTask or receiveTask`, { file, line: lines.get(element) });
}

/** The attribute is a QName, and no id has a colon. */
function calledElementOf({ calledElement }: BpmnElement): string | undefined {
  return calledElement?.trim() ? localOf(calledElement.trim()) : undefined;
}

function readLoop(element: BpmnElement, context: FileContext): FlowNode['loop'] {
  const loop = element.loopCharacteristics;
  if (!loop) return undefined;
  if (is(loop, 'bpmn:StandardLoopCharacteristics')) {
    const condition = readCondition(loop.loopCondition, context);
    return withoutAbsent({
      kind: 'standard',
      condition,
      testBefore: loop.testBefore === true,
      maximum: loop.loopMaximum,
    });
  }
  return withoutAbsent({
    kind: 'multiInstance',
    sequential: loop.isSequential === true,
    cardinality: readCondition(loop.loopCardinality, context),
    forEach: readForEach(element) ?? readForEach(loop),
    completionCondition: readCondition(loop.completionCondition, context),
  });
}
