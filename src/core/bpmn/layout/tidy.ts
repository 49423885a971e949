import { closest, is } from '../moddle.ts';
import type { Placement, Point } from './placement.ts';

const DOCK_SPACING = 20;

/** Mends what the layout library leaves hard to read in a collaboration. */
export function tidy(placements: Placement[]): Placement[] {
  alignPools(placements);
  separateMessageFlows(placements);
  return placements;
}

/** Pools that stand one above the other get the same left and right edge. */
function alignPools(placements: Placement[]): void {
  const pools = placements.filter(({ element, bounds }) => bounds && is(element, 'bpmn:Participant'));
  const boxes = pools.map(({ bounds }) => bounds!);
  const left = Math.min(...boxes.map(({ x }) => x));
  const right = Math.max(...boxes.map(({ x, width }) => x + width));
  const lanes = Map.groupBy(
    placements.filter(({ element, bounds }) => bounds && is(element, 'bpmn:Lane')),
    ({ element }) => closest(element, 'bpmn:Process'),
  );
  for (const pool of pools) {
    const { x, y, height } = pool.bounds!;
    if (boxes.some((other) => other !== pool.bounds && other.y < y + height && y < other.y + other.height)) continue;
    for (const { bounds } of [pool, ...(lanes.get(pool.element.processRef) ?? [])]) {
      bounds!.x += left - x;
      bounds!.width = right - bounds!.x;
    }
  }
}

/** A request and its answer that dock at one point of a task would run along the same line. */
function separateMessageFlows(placements: Placement[]): void {
  const ends = placements.flatMap(({ element, waypoints = [] }) =>
    is(element, 'bpmn:MessageFlow')
      ? [
          { at: element.sourceRef, points: waypoints },
          { at: element.targetRef, points: waypoints.toReversed() },
        ].filter(({ at }) => is(at, 'bpmn:Activity'))
      : [],
  );
  for (const shared of Map.groupBy(ends, ({ points: [dock] }) => `${dock?.x} ${dock?.y}`).values()) {
    if (shared.length < 2) continue;
    for (const [side, turning] of Map.groupBy(shared, ({ points }) => turnOf(points))) {
      // Further out, a flow would miss the task.
      for (const [rank, { points }] of turning.slice(0, 2).entries()) {
        for (const point of points.slice(0, 2)) point.x += side * (rank + 1) * DOCK_SPACING;
      }
    }
  }
}

/** For a flow that leaves up or down and then turns: -1 for left and 1 for right. Otherwise 0. */
const turnOf = ([dock, bend, next]: Point[]): number =>
  next && dock!.x === bend!.x && bend!.y === next.y ? Math.sign(next.x - bend!.x) : 0;
