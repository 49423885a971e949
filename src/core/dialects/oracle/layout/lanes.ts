import { idsFor } from '../../../bpmn/document/ids.ts';
import type { BpmnElement } from '../../../bpmn/element.ts';
import { type Box, nodesIn, type Placement } from '../../../bpmn/layout/placement.ts';
import { create } from '../../../bpmn/moddle.ts';
import { featureOf, type OracleProcess } from '../extensions.ts';
import { centreOf, extentOf, positionOf } from './shapes.ts';

const MARGIN = 50;
const HEADER = 30;

export const isVertical = (process: BpmnElement): boolean => featureOf(process, 'process-layout') === 'VERTICAL_LAYOUT';
const transposed = ({ x, y, width, height }: Box): Box => ({ x: y, y: x, width: height, height: width });

/** A pool around the process, with Oracle's lanes one after another. Their `width` is their thickness. */
export function addPool(
  { element: process, definitions }: OracleProcess,
  content: Placement[],
): { root: BpmnElement; frames: Placement[] } {
  const offsetOf = (lane: BpmnElement): number => Math.max(...Object.values(positionOf(lane) ?? { x: 0 }));
  const lanes = (process.laneSets?.[0]?.lanes ?? []).toSorted((a, b) => offsetOf(a) - offsetOf(b));
  const turn = isVertical(process) ? transposed : (box: Box): Box => box;
  const boxes = content
    .flatMap(({ bounds, waypoints = [] }) => bounds ?? waypoints.map((point) => ({ ...point, width: 0, height: 0 })))
    .map(turn);
  const left = boxes.reduce((least, { x }) => Math.min(least, x - MARGIN - HEADER), 0);
  const top = boxes.reduce((least, { y }) => Math.min(least, y - MARGIN), 0);
  const right = boxes.reduce((most, { x, width }) => Math.max(most, x + width + 2 * MARGIN), 300);
  const bottom = boxes.reduce((most, { y, height }) => Math.max(most, y + height + MARGIN), 100);

  const placed = new Map(content.map(({ element, bounds }) => [element, bounds]));
  let end = 0;
  const frames = lanes.map((lane, at): Placement => {
    const start = at === 0 ? top : end;
    end += Math.max(extentOf(lane)?.x ?? 0, 2 * MARGIN);
    if (at === lanes.length - 1) end = Math.max(end, bottom);
    lane.flowNodeRef = nodesIn(process).filter((node) => {
      const { y } = centreOf(turn(placed.get(node)!));
      return y >= start && y < end;
    });
    return { element: lane, bounds: turn({ x: left, y: start, width: right - left, height: end - start }) };
  });

  const newId = idsFor(definitions);
  const pool = create(definitions, 'bpmn:Participant', {
    id: newId(`${process.id}_pool`),
    name: process.name,
    processRef: process,
  });
  const root = create(definitions, 'bpmn:Collaboration', {
    id: newId(`${process.id}_collaboration`),
    participants: [pool],
  });
  definitions.rootElements!.splice(definitions.rootElements!.indexOf(process), 0, root);
  const bounds = turn({ x: left - HEADER, y: top, width: right - left + HEADER, height: Math.max(end, bottom) - top });
  return { root, frames: [{ element: pool, bounds }, ...frames] };
}
