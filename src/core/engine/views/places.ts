import type { FlowNode } from '../../project/diagram.ts';
import type { Node } from '../model/node.ts';

/** An element, with what it takes to name it, draw its icon and find it on the canvas. */
export interface Place {
  file: string;
  element: string;
  label: string;
  shape: Pick<FlowNode, 'type' | 'events' | 'triggeredByEvent'>;
}

export function placeOf({ id, label, process, element: { type, events, triggeredByEvent } }: Node): Place {
  return { file: process.file, element: id, label, shape: { type, events, triggeredByEvent } };
}
