import { is } from 'bpmn-js/lib/util/ModelUtil';
import { getConnectionMid } from 'diagram-js/lib/layout/LayoutUtil';
import type { Connection, Element } from '../services.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A flow's box is the point in its middle. */
export function boxOf(element: Element): Box {
  if (element.waypoints) return { ...getConnectionMid(element as Connection), width: 0, height: 0 };
  return { x: element.x, y: element.y, width: element.width, height: element.height };
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** Badges stand above their element, unless a flow, a label or a host is there and there is room below. */
export function badgePlace(element: Element): { side: 'above' | 'below'; y: number } {
  const docks = [
    ...element.incoming.map((flow) => flow.waypoints.at(-1)!),
    ...element.outgoing.map((flow) => flow.waypoints[0]!),
  ];
  const top = element.y;
  const bottom = top + element.height;
  const { label, host } = element;
  const isTakenAbove = host ? host.y < top : docks.some(({ y }) => y <= top + 2);
  const isTakenBelow = !host && docks.some(({ y }) => y >= bottom - 2);
  const near = label && Math.abs(label.y - top) < element.height + 40 ? label : element;
  return isTakenAbove && !isTakenBelow
    ? { side: 'below', y: Math.max(bottom, near.y + near.height) }
    : { side: 'above', y: Math.min(top, near.y) };
}

/** Where an element's overlay goes, as plain data. */
export interface Anchor {
  id: string;
  box: Box;
  /** A flow has none. */
  place?: ReturnType<typeof badgePlace>;
  /** An event or gateway has its label there, and an activity may have a boundary event. */
  hasFreeCorner: boolean;
}

export const anchorOf = (element: Element): Anchor => ({
  id: element.id,
  box: boxOf(element),
  place: element.waypoints ? undefined : badgePlace(element),
  hasFreeCorner: is(element, 'bpmn:Activity') && !element.attachers?.length,
});
