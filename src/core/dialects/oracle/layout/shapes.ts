import type { BpmnElement } from '../../../bpmn/element.ts';
import { type Box, hostOf, nodesIn, type Point } from '../../../bpmn/layout/placement.ts';
import { is } from '../../../bpmn/moddle.ts';
import type { XmlElement } from '../../../bpmn/xml/tree.ts';
import { extensionsAt, featureOf, said } from '../extensions.ts';

/** Oracle draws an activity as an icon with its name below. Here the name is inside, so all distances grow alike. */
export const SCALE = 1.5;
/** Past this many shapes side by side, none looks for the others in its way. */
export const MOST_OBSTACLES = 300;
const LETTER_WIDTH = 7.4;
const LEAST_GAP = 16;
const FARTHEST = 1e6;

/** Two attributes as a scaled pair. Oracle writes the least integer for "none". */
export function pairOf(xml: XmlElement | undefined, first = 'x', second = 'y'): Point | undefined {
  const [x = NaN, y = NaN] = [first, second].map((name) => Math.round(Number(said(xml, name)) * SCALE));
  return Math.abs(x) < FARTHEST && Math.abs(y) < FARTHEST ? { x, y } : undefined;
}

export const positionOf = (element: BpmnElement): Point | undefined =>
  pairOf(extensionsAt(element, 'GraphicsAttributes', 'Position')[0]);
export const extentOf = (element: BpmnElement): Point | undefined =>
  pairOf(extensionsAt(element, 'GraphicsAttributes', 'Size')[0], 'width', 'height');

export const isExpanded = (element: BpmnElement): boolean =>
  is(element, 'bpmn:SubProcess') && featureOf(element, 'collapsed') !== 'true';

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const boxAround = ({ x, y }: Point, width: number, height: number): Box => ({
  x: x - Math.round(width / 2),
  y: y - Math.round(height / 2),
  width,
  height,
});

function sizeOf(element: BpmnElement): [number, number] {
  if (is(element, 'bpmn:Event')) return [36, 36];
  if (is(element, 'bpmn:Gateway')) return [50, 50];
  if (isExpanded(element)) {
    const { x = 300, y = 300 } = extentOf(element) ?? {};
    return [Math.max(x, 100), Math.max(y, 80)];
  }
  return [100, 80];
}

/** Oracle's names are mostly one long word. A task grows to hold it, as far as the shapes beside it allow. */
function widened(task: BpmnElement, box: Box, others: Box[]): Box {
  const longest = (task.name ?? '').split(/[\s-]/).reduce((most, word) => Math.max(most, word.length), 0);
  const centre = centreOf(box);
  const beside = others.filter(
    (other) => other !== box && Math.abs(centreOf(other).y - centre.y) < other.height / 2 + 20,
  );
  const spare = beside.map((other) => {
    const gap = Math.max(other.x - box.x - box.width, box.x - other.x - other.width) - LEAST_GAP;
    // Another task may need its half of the gap.
    return other.width === box.width ? gap : 2 * gap;
  });
  const width = clamp(longest * LETTER_WIDTH + 16, box.width, box.width + Math.max(0, Math.min(100, ...spare)));
  return boxAround(centre, 2 * Math.ceil(width / 2), box.height);
}

/** Oracle's position is a shape's centre, measured from the corner of the subprocess around it. */
export function shapesIn(container: BpmnElement, origin: Point): Map<BpmnElement, Box> {
  const centreAt = (element: BpmnElement): Point => {
    const { x, y } = positionOf(element)!;
    return { x: origin.x + x, y: origin.y + y };
  };
  const annotations = (container.artifacts ?? []).filter((one) => is(one, 'bpmn:TextAnnotation') && positionOf(one));
  const boxes = new Map(
    [...nodesIn(container), ...annotations].map((node) => [node, boxAround(centreAt(node), ...sizeOf(node))]),
  );
  const others = boxes.size > MOST_OBSTACLES ? [] : [...boxes].flatMap(([node, box]) => (hostOf(node) ? [] : [box]));
  for (const [node, box] of boxes)
    if (others.length > 0 && is(node, 'bpmn:Activity') && !isExpanded(node))
      boxes.set(node, widened(node, box, others));
  for (const node of nodesIn(container)) {
    const host = hostOf(node);
    if (host) boxes.set(node, boxAround(onBorder(centreAt(node), boxes.get(host)!, isExpanded(host)), 36, 36));
  }
  return boxes;
}

function onBorder(point: Point, host: Box, mayUseSides: boolean): Point {
  const centre = centreOf(host);
  const [left, right, top, bottom] = [host.x, host.x + host.width, host.y, host.y + host.height];
  const side = { x: point.x < centre.x ? left : right, y: clamp(point.y, top, bottom) };
  const edge = { x: clamp(point.x, left + 10, right - 10), y: point.y < centre.y ? top : bottom };
  return mayUseSides && Math.abs(side.x - point.x) < Math.abs(edge.y - point.y) ? side : edge;
}
