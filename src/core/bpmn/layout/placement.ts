import type { BpmnElement } from '../element.ts';
import { is } from '../moddle.ts';
import { isNode } from '../read-diagram.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Where one element is drawn: a shape has `bounds`, a connection has `waypoints`. */
export interface Placement {
  element: BpmnElement;
  bounds?: Box;
  waypoints?: Point[];
  label?: Box;
}

export const nodesIn = (container: BpmnElement | undefined): BpmnElement[] =>
  container?.flowElements?.filter(isNode) ?? [];

export const flowsIn = (container: BpmnElement): BpmnElement[] =>
  (container.flowElements ?? []).filter(
    (flow) =>
      is(flow, 'bpmn:SequenceFlow') &&
      [flow.sourceRef, flow.targetRef].every((end) => end?.$parent === container && isNode(end)),
  );

/** The activity on whose border a boundary event is drawn. */
export const hostOf = ({ attachedToRef, $parent }: BpmnElement): BpmnElement | undefined =>
  is(attachedToRef, 'bpmn:Activity') && attachedToRef?.$parent === $parent ? attachedToRef : undefined;
