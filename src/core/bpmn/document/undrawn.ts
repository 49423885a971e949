import type { BpmnElement } from '../element.ts';
import { allWithin } from '../moddle.ts';

const asOpened = new WeakMap<BpmnElement, BpmnElement[]>();

/** Before it saves, bpmn-js lists in each plane only what it has drawn, and so forgets a conversation's shape. */
export function rememberDrawing({ diagrams = [] }: BpmnElement): void {
  for (const { plane } of diagrams) if (plane?.planeElement) asOpened.set(plane, [...plane.planeElement]);
}

/** Puts back the shapes and edges that were forgotten. One that was deleted or moved has lost its parent. */
export function restoreUndrawn(definitions: BpmnElement): void {
  let present: Set<BpmnElement> | undefined;
  for (const { plane } of definitions.diagrams ?? []) {
    const opened = plane && asOpened.get(plane);
    if (!opened) continue;
    const listed = new Set(plane.planeElement);
    const forgotten = opened
      .filter((drawn) => drawn.$parent === plane && !listed.has(drawn))
      .filter(({ bpmnElement }) => !bpmnElement || (present ??= new Set(allWithin(definitions))).has(bpmnElement));
    if (forgotten.length > 0) plane.planeElement = [...listed, ...forgotten];
  }
}
