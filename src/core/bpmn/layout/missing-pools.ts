import { idsFor } from '../document/ids.ts';
import type { BpmnElement } from '../element.ts';
import { closest, create, is, rootsOf } from '../moddle.ts';
import { localOf } from '../xml/tree.ts';
import { type Box, nodesIn } from './placement.ts';

const MARGIN = 15;
const POOL_HEADER = 30;

/** A collaboration may show one process without a pool, which the modeler would not draw. Gives those that got one. */
export function addMissingPools(definitions: BpmnElement): BpmnElement[] {
  const pooled = new Set(
    rootsOf(definitions, 'bpmn:Collaboration').flatMap(({ participants = [] }) =>
      participants.map(({ processRef }) => processRef),
    ),
  );
  const called = calledInPlace(definitions);
  const added: BpmnElement[] = [];
  for (const { plane } of definitions.diagrams ?? []) {
    const collaboration = plane?.bpmnElement;
    if (!plane?.planeElement || collaboration?.$type !== 'bpmn:Collaboration') continue;
    const shapes = plane.planeElement.filter(
      ({ bounds, bpmnElement }) => bounds && (is(bpmnElement, 'bpmn:FlowNode') || is(bpmnElement, 'bpmn:Lane')),
    );
    for (const [processRef, own] of Map.groupBy(shapes, ({ bpmnElement }) => closest(bpmnElement, 'bpmn:Process'))) {
      if (!processRef || pooled.has(processRef) || called.has(processRef.id!)) continue;
      const newId = idsFor(definitions);
      const pool = create(collaboration, 'bpmn:Participant', {
        id: newId(`${processRef.id}_pool`),
        name: processRef.name,
        processRef,
      });
      const bounds = create(plane, 'dc:Bounds', boxAround(own));
      const shape = { id: newId(`${pool.id}_di`), bpmnElement: pool, bounds, isHorizontal: true };
      (collaboration.participants ??= []).push(pool);
      plane.planeElement.unshift(create(plane, 'bpmndi:BPMNShape', shape));
      pooled.add(processRef);
      added.push(processRef);
    }
  }
  return added;
}

/** The modeler does not draw the content of an expanded call activity either. These processes have no other diagram. */
export function drawnOnlyInCalls(definitions: BpmnElement): BpmnElement[] {
  const called = calledInPlace(definitions);
  const shown = new Set(drawingOf(definitions).map(({ bpmnElement }) => bpmnElement?.processRef ?? bpmnElement));
  return rootsOf(definitions, 'bpmn:Process').filter(
    (process) => called.has(process.id!) && !shown.has(process) && nodesIn(process).length > 0,
  );
}

const drawingOf = ({ diagrams = [] }: BpmnElement): BpmnElement[] =>
  diagrams.flatMap(({ plane }) => (plane ? [plane, ...(plane.planeElement ?? [])] : []));

const calledInPlace = (definitions: BpmnElement): Set<string> =>
  new Set(
    drawingOf(definitions).flatMap(({ isExpanded, bpmnElement }) =>
      isExpanded ? localOf(bpmnElement?.calledElement ?? '') : [],
    ),
  );

function boxAround(shapes: BpmnElement[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { bounds, bpmnElement } of shapes) {
    const { x = 0, y = 0, width = 0, height = 0 } = bounds!;
    const margin = is(bpmnElement, 'bpmn:Lane') ? 0 : MARGIN;
    [left, top] = [Math.min(left, x - margin), Math.min(top, y - margin)];
    [right, bottom] = [Math.max(right, x + width + margin), Math.max(bottom, y + height + margin)];
  }
  return { x: left - POOL_HEADER, y: top, width: right - left + POOL_HEADER, height: bottom - top };
}
