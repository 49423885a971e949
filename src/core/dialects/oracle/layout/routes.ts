import type { Box, Point } from '../../../bpmn/layout/placement.ts';
import { centreOf, clamp } from './shapes.ts';

type Segment = [Point, Point];

const CLEARANCE = 30;
const COSTS = { crossing: 2000, corner: 40, missedBend: 1, length: 0.1 };

/**
 * Oracle keeps one point of a flow at most, the handle by which it was dragged. This is the route of right angles that
 * passes closest to it, with few corners and through no other shape.
 */
export function routeOf(source: Box, target: Box, bend: Point | undefined, obstacles: Box[]): Point[] {
  const [from, to] = [centreOf(source), centreOf(target)];
  const others = obstacles.filter((box) => box !== source && box !== target);
  const xs = [between(source, target, 'x', 'width'), ...(bend ? [bend.x] : [])];
  const ys = [
    between(source, target, 'y', 'height'),
    ...[source, target].flatMap(({ y, height }) => [y - CLEARANCE, y + height + CLEARANCE]),
    ...(bend ? [bend.y] : []),
  ];
  const level = sharedLine(source, target, 'y', 'height');
  const plumb = sharedLine(source, target, 'x', 'width');
  const candidates: Point[][] = [
    ...(level === undefined
      ? []
      : [
          [
            { x: from.x, y: level },
            { x: to.x, y: level },
          ],
        ]),
    ...(plumb === undefined
      ? []
      : [
          [
            { x: plumb, y: from.y },
            { x: plumb, y: to.y },
          ],
        ]),
    [from, { x: from.x, y: to.y }, to],
    [from, { x: to.x, y: from.y }, to],
    ...xs.map((x) => [from, { x, y: from.y }, { x, y: to.y }, to]),
    ...ys.map((y) => [from, { x: from.x, y }, { x: to.x, y }, to]),
  ];

  function costOf(points: Point[]): number {
    const segments = points.slice(1).map((point, at): Segment => [points[at]!, point]);
    const crossings = others.filter((box) => segments.some((segment) => crosses(segment, box))).length;
    const length = segments.reduce((sum, [a, b]) => sum + Math.abs(a.x - b.x) + Math.abs(a.y - b.y), 0);
    const missed = bend ? Math.min(...segments.map((segment) => distance(segment, bend))) : 0;
    return (
      crossings * COSTS.crossing + segments.length * COSTS.corner + missed * COSTS.missedBend + length * COSTS.length
    );
  }

  const [best] = candidates
    .filter((points) => points.slice(1, -1).every((corner) => !isNear(corner, source) && !isNear(corner, target)))
    .map((points) => [
      borderOf(source, points[0]!, points[1]!),
      ...points.slice(1, -1),
      borderOf(target, points.at(-1)!, points.at(-2)!),
    ])
    .map((points) => ({ points, cost: costOf(points) }))
    .toSorted((a, b) => a.cost - b.cost);
  return (best?.points ?? [from, to]).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

/** The middle of the gap between two shapes. */
function between(a: Box, b: Box, axis: 'x' | 'y', size: 'width' | 'height'): number {
  return (Math.max(a[axis], b[axis]) + Math.min(a[axis] + a[size], b[axis] + b[size])) / 2;
}

/** Shapes are placed by hand, so a straight line has to do for those that are nearly in line. */
function sharedLine(a: Box, b: Box, axis: 'x' | 'y', size: 'width' | 'height'): number | undefined {
  const [small, large] = a[size] <= b[size] ? [a, b] : [b, a];
  const line = centreOf(small)[axis];
  return Math.abs(line - centreOf(large)[axis]) <= large[size] / 2 - 8 ? line : undefined;
}

const isNear = ({ x, y }: Point, box: Box): boolean =>
  x > box.x - 12 && x < box.x + box.width + 12 && y > box.y - 12 && y < box.y + box.height + 12;

function borderOf(box: Box, inside: Point, toward: Point): Point {
  return inside.y === toward.y
    ? { x: clamp(toward.x, box.x, box.x + box.width), y: inside.y }
    : { x: inside.x, y: clamp(toward.y, box.y, box.y + box.height) };
}

const crosses = ([a, b]: Segment, { x, y, width, height }: Box): boolean =>
  Math.max(a.x, b.x) > x - 4 &&
  Math.min(a.x, b.x) < x + width + 4 &&
  Math.max(a.y, b.y) > y - 4 &&
  Math.min(a.y, b.y) < y + height + 4;

const distance = ([a, b]: Segment, { x, y }: Point): number =>
  Math.hypot(
    x - clamp(x, Math.min(a.x, b.x), Math.max(a.x, b.x)),
    y - clamp(y, Math.min(a.y, b.y), Math.max(a.y, b.y)),
  );
