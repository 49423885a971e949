import type { Container, Diagram, FlowNode, MessageFlow, MessageFlowEnd, SequenceFlow } from '../project/diagram.ts';
import { withoutAbsent } from '../project/without-absent.ts';
import { lines, origins } from './document/origin.ts';
import type { BpmnElement } from './element.ts';
import { closest, is, rootsOf } from './moddle.ts';
import { nameOf } from './read/events.ts';
import { type FileContext, readCondition, readNode } from './read/node.ts';
import { localOf } from './xml/tree.ts';

/** What a file means, as plain data. It changes nothing, so it also reads a modeler's live definitions. */
export function readDiagram(file: string, definitions: BpmnElement): Diagram {
  const collaborations = rootsOf(definitions, 'bpmn:Collaboration');
  const pools = collaborations.flatMap(({ participants = [] }) => participants);
  const flows = collaborations.flatMap(({ messageFlows = [] }) => messageFlows).filter(isConnected);
  const processes = rootsOf(definitions, 'bpmn:Process');
  const context: FileContext = {
    file,
    language: Object.hasOwn(definitions, 'expressionLanguage') ? definitions.expressionLanguage : undefined,
    globalTasks: new Set(rootsOf(definitions, 'bpmn:GlobalTask').map(({ id }) => id)),
    flowsAt: Map.groupBy(
      flows.flatMap((flow) => [
        { end: flow.sourceRef!, other: flow.targetRef!, flow },
        { end: flow.targetRef!, other: flow.sourceRef!, flow },
      ]),
      ({ end }) => end,
    ),
    handlers: compensationHandlers([...collaborations, ...processes]),
  };
  const lineById = new Map<string, number>();

  function located<Read>(element: BpmnElement, read: Read): Read {
    const line = lines.get(element);
    if (line) lineById.set(element.id!, line);
    return read;
  }

  function readContainer({ flowElements = [], properties = [] }: BpmnElement): Container {
    const nodes = flowElements
      .filter((element) => isNode(element))
      .map((element): FlowNode => {
        const node = located(element, readNode(element, context));
        return is(element, 'bpmn:SubProcess') ? { ...node, content: readContainer(element) } : node;
      });
    const sequenceFlows = flowElements.filter((flow) => flow.$type === 'bpmn:SequenceFlow' && isConnected(flow));
    const data = [...properties, ...flowElements.filter(({ $type }) => $type === 'bpmn:DataObject')];
    // A modeler shows, and so names, the reference and not the data object behind it.
    const shownAs = new Map(flowElements.map(({ dataObjectRef, name }) => [dataObjectRef, name]));
    const variables = data.map((item) => item.name || shownAs.get(item) || item.id);
    return {
      nodes,
      flows: sequenceFlows.map((flow) => located(flow, readFlow(flow, context))),
      variables: [...new Set(variables)].filter((name): name is string => !!name && name !== MODELER_PLACEHOLDER),
    };
  }

  const poolNames = new Map(pools.toReversed().map(({ processRef, name }) => [processRef, name]));
  const namesOf = (type: string): string[] => [
    ...new Set(rootsOf(definitions, type).flatMap((root) => nameOf(root) ?? [])),
  ];
  return {
    file,
    processes: processes.map((process) =>
      located(process, {
        id: process.id!,
        name: process.name || poolNames.get(process) || '',
        ...readContainer(process),
      }),
    ),
    // bpmn-js sets a label that was emptied to null, so a default would not do.
    pools: pools.map(({ id, name, processRef }) =>
      withoutAbsent({ id: id!, name: name ?? '', process: processRef?.id }),
    ),
    messageFlows: flows.map((flow) => located(flow, readMessageFlow(flow))),
    messages: namesOf('bpmn:Message'),
    signals: namesOf('bpmn:Signal'),
    hasLayout: hasLayout(definitions),
    lines: lineById,
  };
}

/** bpmn-js makes a property of this name as the target of a data association. */
const MODELER_PLACEHOLDER = '__targetRef_placeholder';

const isConnected = ({ sourceRef, targetRef }: BpmnElement): boolean => Boolean(sourceRef && targetRef);

export const isNode = (element: BpmnElement): boolean =>
  is(element, 'bpmn:FlowNode') && !is(element, 'bpmn:ChoreographyActivity') && !is(element, 'bpmn:ImplicitThrowEvent');

function readFlow(flow: BpmnElement, context: FileContext): SequenceFlow {
  const condition = readCondition(flow.conditionExpression, context);
  const { id, name, sourceRef, targetRef } = flow;
  return withoutAbsent({ id: id!, name: name ?? '', source: sourceRef!.id!, target: targetRef!.id!, condition });
}

/** The process that an end of a message flow belongs to. A pool may name one in another file. */
export function processAt(end: BpmnElement): string | undefined {
  const elsewhere = origins.get(end)?.keptAttributes?.get('processRef')?.trim();
  return (end.processRef ?? closest(end, 'bpmn:Process'))?.id ?? (elsewhere ? localOf(elsewhere) : undefined);
}

function readMessageFlow({ id, name, sourceRef, targetRef }: BpmnElement): MessageFlow {
  const endOf = (end: BpmnElement): MessageFlowEnd => withoutAbsent({ element: end.id!, process: processAt(end) });
  return { id: id!, name: name ?? '', source: endOf(sourceRef!), target: endOf(targetRef!) };
}

function compensationHandlers(containers: BpmnElement[], found = new Map<BpmnElement, BpmnElement>()): typeof found {
  for (const { artifacts = [], flowElements = [] } of containers) {
    for (const { sourceRef, targetRef } of artifacts) {
      if (is(sourceRef, 'bpmn:BoundaryEvent') && is(targetRef, 'bpmn:Activity')) found.set(sourceRef!, targetRef!);
      if (is(targetRef, 'bpmn:BoundaryEvent') && is(sourceRef, 'bpmn:Activity')) found.set(targetRef!, sourceRef!);
    }
    compensationHandlers(
      flowElements.filter((element) => is(element, 'bpmn:SubProcess')),
      found,
    );
  }
  return found;
}

/** The processes that have flow nodes, none of which has a shape. */
export function undrawnProcesses(definitions: BpmnElement): BpmnElement[] {
  const shapes = (definitions.diagrams ?? []).flatMap(({ plane }) => plane?.planeElement ?? []);
  const drawn = new Set(shapes.filter(({ bounds }) => bounds).map(({ bpmnElement }) => bpmnElement));
  return rootsOf(definitions, 'bpmn:Process').filter(
    ({ flowElements = [] }) => flowElements.some(isNode) && !flowElements.some((element) => drawn.has(element)),
  );
}

const hasLayout = (definitions: BpmnElement): boolean =>
  Boolean(definitions.diagrams?.some(({ plane }) => plane?.bpmnElement)) && undrawnProcesses(definitions).length === 0;
