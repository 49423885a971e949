import { layoutProcess } from 'bpmn-auto-layout';
import type { BpmnElement } from '../element.ts';
import { BPMN, is, tagOf } from '../moddle.ts';
import { parseDiagram } from '../xml.ts';
import { printXml } from '../xml/print.ts';
import { type XmlElement, xmlElement } from '../xml/tree.ts';
import { type Box, flowsIn, hostOf, nodesIn, type Placement } from './placement.ts';

const DI = 'http://www.omg.org/spec/BPMN/20100524/DI';

/**
 * Places a process or a collaboration with bpmn-auto-layout. The library refuses much that real files have and
 * damages what it writes, so it sees only a skeleton, and only its coordinates are used.
 */
export async function autoLayout(root: BpmnElement, withArtifacts: boolean): Promise<Placement[]> {
  const ids = new Map<BpmnElement, string>();
  const { xml } = await layoutProcess(printXml([skeletonOf(root, ids, withArtifacts)]));
  const elements = new Map([...ids].map(([element, id]) => [id, element]));
  const drawn = parseDiagram('layout', xml).definitions.diagrams?.[0]?.plane?.planeElement ?? [];
  return drawn.flatMap(({ bpmnElement, bounds, waypoint, label }) => {
    const element = elements.get(bpmnElement?.id ?? '');
    const waypoints = waypoint?.map(({ x = 0, y = 0 }) => ({ x, y }));
    return element ? [{ element, bounds: boxOf(bounds), waypoints, label: boxOf(label?.bounds) }] : [];
  });
}

function boxOf(bounds: BpmnElement | undefined): Box | undefined {
  const { x = 0, y = 0, width = 0, height = 0 } = bounds ?? {};
  return bounds && { x, y, width, height };
}

function skeletonOf(root: BpmnElement, ids: Map<BpmnElement, string>, withArtifacts: boolean): XmlElement {
  const processes = [...new Set(root.participants?.flatMap(({ processRef }) => processRef ?? []) ?? [root])];
  const subprocesses: BpmnElement[] = [];
  const idOf = (element: BpmnElement | undefined): string | undefined => element && ids.get(element);
  const copy = (element: BpmnElement, attributes = {}, children: XmlElement[] = [], tag = tagOf(element)): XmlElement =>
    xmlElement(BPMN, tag, { id: idOf(element), name: element.name, ...attributes }, children);
  const reference = (tag: string, element: BpmnElement): XmlElement => xmlElement(BPMN, tag, {}, [idOf(element)!]);
  const connections = (all: BpmnElement[] = []): XmlElement[] =>
    all
      .filter(({ sourceRef, targetRef }) => idOf(sourceRef) && idOf(targetRef))
      .map((connection) =>
        copy(numbered(connection), { sourceRef: idOf(connection.sourceRef), targetRef: idOf(connection.targetRef) }),
      );
  const annotationsOf = ({ artifacts = [] }: BpmnElement): BpmnElement[] =>
    artifacts.filter((item) => withArtifacts && is(item, 'bpmn:TextAnnotation'));
  const dataOf = ({ flowElements = [] }: BpmnElement): BpmnElement[] =>
    flowElements.filter(({ $type }) => withArtifacts && $type.endsWith('Reference'));

  function numbered(element: BpmnElement): BpmnElement {
    if (!ids.has(element)) ids.set(element, `e${ids.size}`);
    return element;
  }

  function numberWithin(container: BpmnElement): void {
    for (const element of [
      container,
      ...nodesIn(container),
      ...flowsIn(container),
      ...dataOf(container),
      ...annotationsOf(container),
    ]) {
      numbered(element);
      if (element === container || !is(element, 'bpmn:SubProcess')) continue;
      subprocesses.push(element);
      numberWithin(element);
    }
  }

  function node(element: BpmnElement): XmlElement {
    const host = hostOf(element);
    const attributes = {
      attachedToRef: idOf(host),
      default: idOf(element.default),
      triggeredByEvent: element.triggeredByEvent ? 'true' : undefined,
      isForCompensation: element.isForCompensation ? 'true' : undefined,
    };
    const data = [...(element.dataInputAssociations ?? []), ...(element.dataOutputAssociations ?? [])].flatMap(
      (association) => {
        const isInput = is(association, 'bpmn:DataInputAssociation');
        const [end] = [association.get(isInput ? 'sourceRef' : 'targetRef') as BpmnElement | BpmnElement[]].flat();
        return idOf(end)
          ? [copy(numbered(association), {}, [reference(isInput ? 'sourceRef' : 'targetRef', end!)])]
          : [];
      },
    );
    const flows = (['incoming', 'outgoing'] as const).flatMap((side) =>
      (element[side] ?? []).filter(idOf).map((flow) => reference(side, flow)),
    );
    const compensation = (element.eventDefinitions ?? []).filter((definition) =>
      is(definition, 'bpmn:CompensateEventDefinition'),
    );
    const tag = is(element, 'bpmn:ComplexGateway')
      ? 'inclusiveGateway'
      : is(element, 'bpmn:BoundaryEvent') && !host
        ? 'intermediateCatchEvent'
        : undefined;
    const inner = is(element, 'bpmn:SubProcess')
      ? content(element)
      : compensation.map((definition) => copy(definition));
    return copy(element, attributes, [...flows, ...data, ...inner], tag);
  }

  function lanes(container: BpmnElement, set: BpmnElement | undefined, tag: string): XmlElement[] {
    const copies = (set?.lanes ?? []).map((lane) => {
      const members = (lane.flowNodeRef ?? []).filter((member) => member.$parent === container && idOf(member));
      return copy(numbered(lane), {}, [
        ...members.map((member) => reference('flowNodeRef', member)),
        ...lanes(container, lane.childLaneSet, 'childLaneSet'),
      ]);
    });
    return copies.length > 0 ? [xmlElement(BPMN, tag, {}, copies)] : [];
  }

  const artifacts = (container: BpmnElement): XmlElement[] => [
    ...annotationsOf(container).map((note) => copy(note, {}, [xmlElement(BPMN, 'text', {}, [note.text ?? ''])])),
    ...connections(container.artifacts),
  ];

  const content = (container: BpmnElement): XmlElement[] => [
    ...lanes(container, container.laneSets?.[0], 'laneSet'),
    ...nodesIn(container).map(node),
    ...dataOf(container).map((data) => copy(data)),
    ...connections(flowsIn(container)),
    ...artifacts(container),
  ];

  [root, ...processes].forEach(numberWithin);
  const pools = (root.participants ?? []).map((pool) => copy(numbered(pool), { processRef: idOf(pool.processRef) }));
  const collaboration = root.participants
    ? [copy(root, {}, [...pools, ...connections(root.messageFlows), ...artifacts(root)])]
    : [];
  // The library opens only those subprocesses that a diagram already shows open.
  const opened = subprocesses.map((subprocess) =>
    xmlElement(DI, 'BPMNShape', { bpmnElement: idOf(subprocess), isExpanded: 'true' }),
  );
  return xmlElement(BPMN, 'definitions', {}, [
    ...collaboration,
    ...processes.map((process) => copy(process, {}, content(process))),
    xmlElement(DI, 'BPMNDiagram', {}, [xmlElement(DI, 'BPMNPlane', { bpmnElement: idOf(root) }, opened)]),
  ]);
}
