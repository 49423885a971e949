import type { BpmnElement } from '../../../bpmn/element.ts';
import { drawDiagram } from '../../../bpmn/layout/draw.ts';
import { type Box, flowsIn, type Placement, type Point } from '../../../bpmn/layout/placement.ts';
import { is } from '../../../bpmn/moddle.ts';
import type { Lifting } from '../../lifting.ts';
import { extensionsAt, type OracleProcess, quoted } from '../extensions.ts';
import { addPool, isVertical } from './lanes.ts';
import { routeOf } from './routes.ts';
import { centreOf, isExpanded, MOST_OBSTACLES, pairOf, positionOf, SCALE, shapesIn } from './shapes.ts';

const CORNER: Point = { x: 0, y: 0 };

/** Turns Oracle's coordinates into a standard diagram. */
export function drawProcess(lifting: Lifting, process: OracleProcess): void {
  const { element, definitions, nodes } = process;
  if (definitions.diagrams?.some(({ plane }) => plane?.planeElement?.length) || nodes.length === 0) return;
  const unplaced = nodes.find((node) => !positionOf(node.element));
  if (unplaced)
    return lifting.notLifted(unplaced, `${quoted(unplaced.element)} has no position, so Oracle's layout is not used.`);

  const content = placementsIn(element, CORNER);
  const { root, frames } = addPool(process, content);
  drawDiagram(definitions, root, [...frames, ...content]);
  for (const { element: node } of nodes)
    if (is(node, 'bpmn:SubProcess') && !isExpanded(node)) drawDiagram(definitions, node, placementsIn(node, CORNER));

  for (const shape of definitions.diagrams!.flatMap(({ plane }) => plane?.planeElement ?? [])) {
    if (shape.isExpanded) shape.isExpanded = isExpanded(shape.bpmnElement!);
    if (shape.isHorizontal) shape.isHorizontal = !isVertical(element);
  }
  lifting.note(
    process,
    'info',
    'lifted-layout',
    `${quoted(element)} is drawn at Oracle's coordinates, times ${SCALE}.`,
  );
}

function placementsIn(container: BpmnElement, origin: Point): Placement[] {
  const boxes = shapesIn(container, origin);
  const obstacles = boxes.size > MOST_OBSTACLES ? [] : [...boxes.values()];
  const associations = (container.artifacts ?? []).filter(
    ({ sourceRef, targetRef }) => boxes.has(sourceRef!) && boxes.has(targetRef!),
  );
  const docks = new Map<BpmnElement, Point[]>();

  const edges = [...flowsIn(container), ...associations].map((element): Placement => {
    const [source, target] = [element.sourceRef!, element.targetRef!];
    const bend = pairOf(extensionsAt(element, 'SequenceFlowAttributes', 'Positions')[0]);
    const waypoints = routeOf(
      boxes.get(source)!,
      boxes.get(target)!,
      bend && { x: origin.x + bend.x, y: origin.y + bend.y },
      obstacles,
    );
    docks.getOrInsert(source, []).push(waypoints[0]!);
    docks.getOrInsert(target, []).push(waypoints.at(-1)!);
    return { element, waypoints };
  });
  const shapes = [...boxes].flatMap(([element, bounds]) => [
    { element, bounds, label: labelOf(element, bounds, docks.get(element) ?? []) },
    ...(isExpanded(element) ? placementsIn(element, bounds) : []),
  ]);
  return [...shapes, ...edges];
}

/** A name goes below its event or gateway, unless a flow is there. */
function labelOf(element: BpmnElement, box: Box, docks: Point[]): Box | undefined {
  if (!element.name || !(is(element, 'bpmn:Event') || is(element, 'bpmn:Gateway'))) return undefined;
  const width = Math.min(element.name.length * 7 + 4, 160);
  const height = 14;
  const centre = centreOf(box);
  const bottom = box.y + box.height;
  const x = Math.round(centre.x - width / 2);
  const isTaken = { below: docks.some(({ y }) => y >= bottom), above: docks.some(({ y }) => y <= box.y) };
  if (is(element, 'bpmn:BoundaryEvent'))
    return { x: box.x + box.width, y: isTaken.above ? box.y - height : bottom, width, height };
  if (!isTaken.below) return { x, y: bottom + 6, width, height };
  return { x: isTaken.above ? centre.x + 10 : x, y: box.y - height - 6, width, height };
}
