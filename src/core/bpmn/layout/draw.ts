import { idsFor } from '../document/ids.ts';
import type { BpmnElement } from '../element.ts';
import { create, is } from '../moddle.ts';
import type { Placement } from './placement.ts';

/** Adds a diagram of a process or collaboration, in place of any that shows nothing of it. */
export function drawDiagram(definitions: BpmnElement, root: BpmnElement, placements: Placement[]): void {
  const newId = idsFor(definitions);
  const make = (type: string, properties: Partial<BpmnElement>): BpmnElement => create(definitions, type, properties);
  const planeElement = placements.map(({ element, bounds, waypoints, label }) => {
    element.id ??= newId('Association');
    return make(bounds ? 'bpmndi:BPMNShape' : 'bpmndi:BPMNEdge', {
      id: newId(`${element.id}_di`),
      bpmnElement: element,
      label: label && make('bpmndi:BPMNLabel', { bounds: make('dc:Bounds', label) }),
      ...(bounds
        ? { bounds: make('dc:Bounds', bounds), ...lookOf(element) }
        : { waypoint: waypoints?.map((point) => make('dc:Point', point)) }),
    });
  });
  const plane = make('bpmndi:BPMNPlane', { id: newId(`${root.id}_plane`), bpmnElement: root, planeElement });
  const others = (definitions.diagrams ?? []).filter((diagram) => diagram.plane?.planeElement?.length);
  definitions.diagrams = [...others, make('bpmndi:BPMNDiagram', { id: newId(`${root.id}_diagram`), plane })];
}

function lookOf(element: BpmnElement): Partial<BpmnElement> {
  if (is(element, 'bpmn:SubProcess')) return { isExpanded: true };
  if (is(element, 'bpmn:ExclusiveGateway')) return { isMarkerVisible: true };
  return is(element, 'bpmn:Participant') || is(element, 'bpmn:Lane') ? { isHorizontal: true } : {};
}
