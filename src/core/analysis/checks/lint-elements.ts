import type { BpmnElement } from '../../bpmn/element.ts';
import { sharedModdle } from '../../bpmn/moddle.ts';
import type { Condition, Container, EventDefinition, Process } from '../../project/diagram.ts';
import { capitalized } from '../../wording.ts';

const create = (type: string, properties: object): BpmnElement =>
  sharedModdle().create(`bpmn:${capitalized(type)}`, properties);

const expressionOf = (condition: Condition | undefined) =>
  condition && create('formalExpression', { body: condition.text });

function definitionOf(event: EventDefinition): BpmnElement {
  return create(`${event.kind}EventDefinition`, {
    ...(event.kind === 'link' && { name: event.name }),
    ...(event.kind === 'conditional' && { condition: expressionOf(event.condition) }),
  });
}

function fill(parent: BpmnElement, { nodes, flows }: Container, all: BpmnElement[]): void {
  const outgoing = new Map(nodes.map(({ id }) => [id, [] as BpmnElement[]]));
  const nodeElements = nodes.map(({ id, type, events, triggeredByEvent, content }) => {
    const element = create(type, {
      id,
      triggeredByEvent,
      outgoing: outgoing.get(id),
      eventDefinitions: events.map(definitionOf),
    });
    if (content) fill(element, content, all);
    return element;
  });
  const flowElements = flows.map(({ id, source, target, condition }) => {
    const ends = { sourceRef: { id: source }, targetRef: { id: target } };
    const element = create('sequenceFlow', { id, ...ends, conditionExpression: expressionOf(condition) });
    outgoing.get(source)?.push(element);
    return element;
  });
  parent.flowElements = [...nodeElements, ...flowElements];
  for (const element of parent.flowElements) {
    element.$parent = parent;
    all.push(element);
  }
}

/**
 * As much of a process as bpmnlint's rules read, in the form that they expect. Parsing the file again would be
 * slower, and would leave `outgoing` empty in the many files that do not write it.
 */
export function lintElementsOf(process: Process): BpmnElement[] {
  const root = create('process', { id: process.id, isExecutable: true });
  const all = [root];
  fill(root, process, all);
  return all;
}
