import type { NodeType } from '../project/diagram.ts';
import { eventDefinitions, type EventDefinitions, rootId } from './event-definitions.ts';
import { extensionElements, type Extensions } from './extensions.ts';
import { escapeXml, formalExpression, tag } from './xml.ts';

export interface Element {
  id: string;
  xml: string;
}

/** What a process or subprocess holds. Lists may nest. */
export type Content = Element | Content[];

export interface NodeSpec extends Extensions, EventDefinitions {
  /** The id unless given. */
  name?: string;
  /** The id of the default flow. */
  default?: string;
  /** Boundary and start events. */
  interrupting?: false;
  loop?: { condition?: string; testBefore?: boolean; maximum?: number };
  /** Makes the activity multi-instance, as `forEach` does. */
  cardinality?: number | string;
  sequential?: boolean;
  completionCondition?: string;
  /** Any other attribute, such as `instantiate`, `calledElement` or `isForCompensation`. */
  attributes?: Record<string, string | number | boolean>;
  /** Any other children, as XML. */
  xml?: string;
}

export const xmlOf = (content: Content): string =>
  Array.isArray(content) ? content.map(xmlOf).join('') : `\n${content.xml}`;

function loopCharacteristics({ loop, forEach, cardinality, sequential, completionCondition }: NodeSpec) {
  if (loop) {
    const attributes = { testBefore: loop.testBefore, loopMaximum: loop.maximum };
    return tag('standardLoopCharacteristics', attributes, formalExpression('loopCondition', loop.condition));
  }
  if (!forEach && cardinality === undefined) return undefined;
  return tag(
    'multiInstanceLoopCharacteristics',
    { isSequential: sequential },
    formalExpression('loopCardinality', cardinality),
    formalExpression('completionCondition', completionCondition),
  );
}

/** Any flow node. The functions below are short for this one. */
export function node(type: NodeType, id: string, spec: NodeSpec = {}, ...content: Content[]): Element {
  const isEvent = type.endsWith('Event');
  const attributes = {
    id,
    name: spec.name ?? id,
    default: spec.default,
    [type === 'boundaryEvent' ? 'cancelActivity' : 'isInterrupting']: spec.interrupting,
    messageRef: !isEvent && typeof spec.message === 'string' ? rootId('message', spec.message) : undefined,
    ...spec.attributes,
  };
  const details = isEvent ? eventDefinitions(spec) : loopCharacteristics(spec);
  return { id, xml: tag(type, attributes, extensionElements(spec), details, xmlOf(content), spec.xml) };
}

const nodeOfType = (type: NodeType) => (id: string, spec?: NodeSpec) => node(type, id, spec);

export const start = nodeOfType('startEvent');
export const end = nodeOfType('endEvent');
export const catchEvent = nodeOfType('intermediateCatchEvent');
export const throwEvent = nodeOfType('intermediateThrowEvent');
export const task = nodeOfType('task');
export const userTask = nodeOfType('userTask');
export const serviceTask = nodeOfType('serviceTask');
export const exclusive = nodeOfType('exclusiveGateway');
export const parallel = nodeOfType('parallelGateway');
export const inclusive = nodeOfType('inclusiveGateway');
export const eventGateway = nodeOfType('eventBasedGateway');

export const send = (id: string, message: string, spec?: NodeSpec) => node('sendTask', id, { message, ...spec });
export const receive = (id: string, message: string, spec?: NodeSpec) => node('receiveTask', id, { message, ...spec });

export const call = (id: string, calledElement: string, spec?: NodeSpec) =>
  node('callActivity', id, { ...spec, attributes: { calledElement, ...spec?.attributes } });

export const boundary = (id: string, attachedToRef: string, spec?: NodeSpec) =>
  node('boundaryEvent', id, { ...spec, attributes: { attachedToRef, ...spec?.attributes } });

export const subprocess = (id: string, spec: NodeSpec, ...content: Content[]) => node('subProcess', id, spec, content);

export const eventSubprocess = (id: string, ...content: Content[]) =>
  subprocess(id, { attributes: { triggeredByEvent: true } }, content);

export const script = (id: string, text: string, scriptFormat = 'feel') =>
  node('scriptTask', id, { attributes: { scriptFormat }, xml: tag('script', {}, escapeXml(text)) });

/** Joins a compensation boundary event to its handler. List it last. */
export function association(sourceRef: string, targetRef: string): Element {
  const id = `${sourceRef}-${targetRef}`;
  return { id, xml: tag('association', { id, sourceRef, targetRef, associationDirection: 'One' }) };
}

/** A sequence flow with the id `source-target`. */
export function flow(sourceRef: string, targetRef: string, condition?: string): Element {
  const id = `${sourceRef}-${targetRef}`;
  const expression = formalExpression('conditionExpression', condition);
  return { id, xml: tag('sequenceFlow', { id, sourceRef, targetRef }, expression) };
}

/** Nodes, or ids of nodes that stand elsewhere, with a flow from each to the next. `when` gives that flow a condition. */
export function path(...steps: (Element | string | { when: string })[]): Element[] {
  const elements: Element[] = [];
  let previous: string | undefined;
  let condition: string | undefined;
  for (const step of steps) {
    if (typeof step !== 'string' && 'when' in step) {
      condition = step.when;
      continue;
    }
    const id = typeof step === 'string' ? step : step.id;
    if (typeof step !== 'string') elements.push(step);
    if (previous) elements.push(flow(previous, id, condition));
    [previous, condition] = [id, undefined];
  }
  return elements;
}
