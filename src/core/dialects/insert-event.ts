import type { IdSource } from '../bpmn/document/ids.ts';
import type { BpmnElement } from '../bpmn/element.ts';
import { allWithin, closest, create } from '../bpmn/moddle.ts';
import { updateDirectly } from '../bpmn/write/update.ts';

const SIZE = 28;
const GAP = 14;

/** Puts a throw event between a task and its incoming flows, in the task's lane and diagrams. */
export function insertThrowEvent(task: BpmnElement, name: string, newId: IdSource): BpmnElement {
  const container = task.$parent!;
  const { incoming = [] } = task;
  const event = create(container, 'bpmn:IntermediateThrowEvent', { id: newId(`${task.id}_send`), name, incoming });
  const flow = create(container, 'bpmn:SequenceFlow', {
    id: newId(`${task.id}_sent`),
    sourceRef: event,
    targetRef: task,
  });
  for (const redirected of incoming) updateDirectly(redirected, { targetRef: event });
  updateDirectly(event, { outgoing: [flow] });
  updateDirectly(task, { incoming: [flow] });
  container.flowElements!.push(event, flow);
  for (const { flowNodeRef } of (container.laneSets ?? []).flatMap((laneSet) => allWithin(laneSet)))
    if (flowNodeRef?.includes(task)) flowNodeRef.push(event);
  for (const { plane } of closest(task, 'bpmn:Definitions')!.diagrams ?? []) if (plane) draw(plane, flow, newId);
  return event;
}

/** The event is small and close to the task, so that nothing else has to move. */
function draw(plane: BpmnElement, flow: BpmnElement, newId: IdSource): void {
  const { planeElement = [] } = plane;
  const event = flow.sourceRef!;
  const { x, y, height } = planeElement.find(({ bpmnElement }) => bpmnElement === flow.targetRef)?.bounds ?? {};
  if (x === undefined || y === undefined || height === undefined) return;
  const [left, middle] = [x - GAP - SIZE, y + height / 2];
  const pointAt = (at: number): BpmnElement => create(plane, 'dc:Point', { x: at, y: middle });
  for (const { bpmnElement, waypoint } of planeElement)
    if (event.incoming!.includes(bpmnElement!)) waypoint?.splice(-1, 1, pointAt(left));
  planeElement.push(
    create(plane, 'bpmndi:BPMNShape', {
      id: newId(`${event.id}_di`),
      bpmnElement: event,
      bounds: create(plane, 'dc:Bounds', { x: left, y: middle - SIZE / 2, width: SIZE, height: SIZE }),
    }),
    create(plane, 'bpmndi:BPMNEdge', {
      id: newId(`${flow.id}_di`),
      bpmnElement: flow,
      waypoint: [pointAt(x - GAP), pointAt(x)],
    }),
  );
}
