import type { BpmnElement } from '../element.ts';
import { is } from '../moddle.ts';
import { type Box, flowsIn, hostOf, nodesIn, type Placement, type Point } from './placement.ts';

const GAP = 50;
const POOL_HEADER = 30;
const EVENT = 36;

/** Nodes in columns by their distance from the start. Plain, but it takes any model, in linear time. */
export function columnLayout(root: BpmnElement): Placement[] {
  const boxes = new Map<BpmnElement, Box>();
  const flows = [...(root.messageFlows ?? [])];

  /** Places a container's content from a corner, and gives the room that it takes. */
  function place(container: BpmnElement | undefined, corner: Point): Box {
    let [x, bottom] = [corner.x + GAP, corner.y + 2 * GAP];
    if (container) for (const flow of flowsIn(container)) flows.push(flow);
    const attached = Map.groupBy(nodesIn(container), hostOf);
    for (const column of container ? columnsOf(container, attached) : []) {
      let [y, width] = [corner.y + GAP, 0];
      for (const node of column) {
        // A parent comes before its content, so that it is drawn below it.
        const box = { x, y, width: 0, height: 0 };
        boxes.set(node, box);
        Object.assign(box, is(node, 'bpmn:SubProcess') ? place(node, box) : smallBox(node, box));
        for (const [index, event] of (attached.get(node) ?? []).entries()) {
          boxes.set(event, {
            x: x + 8 + index * (EVENT + 8),
            y: y + box.height - EVENT / 2,
            width: EVENT,
            height: EVENT,
          });
        }
        y += Math.max(box.height, 80) + GAP;
        width = Math.max(width, box.width);
      }
      x += width + GAP;
      bottom = Math.max(bottom, y);
    }
    return { x: corner.x, y: corner.y, width: Math.max(x - corner.x, 100), height: bottom - corner.y };
  }

  if (!root.participants) place(root, { x: 100, y: 30 });
  let top = 80;
  const pools = (root.participants ?? []).map((pool) => {
    const box = { x: 120, y: top, width: 0, height: 0 };
    boxes.set(pool, box);
    const { width, height } = place(pool.processRef, { x: box.x + POOL_HEADER, y: top });
    top += height + GAP;
    return Object.assign(box, { width: width + POOL_HEADER, height });
  });
  const widest = pools.reduce((most, { width }) => Math.max(most, width), 600);
  for (const pool of pools) pool.width = widest;

  const edges = flows.flatMap((flow) => {
    const [from, to] = [boxes.get(flow.sourceRef!), boxes.get(flow.targetRef!)];
    return from && to ? [{ element: flow, waypoints: route(flow, from, to) }] : [];
  });
  return [...[...boxes].map(([element, bounds]) => ({ element, bounds })), ...edges];
}

function smallBox(node: BpmnElement, { x, y }: Point): Box {
  const [width, height] = is(node, 'bpmn:Event') ? [EVENT, EVENT] : is(node, 'bpmn:Gateway') ? [50, 50] : [100, 80];
  return { x, y: y + (80 - height) / 2, width, height };
}

function columnsOf(container: BpmnElement, attached: Map<BpmnElement | undefined, BpmnElement[]>): BpmnElement[][] {
  const nodes = attached.get(undefined) ?? [];
  const leaving = Map.groupBy(flowsIn(container), ({ sourceRef }) => hostOf(sourceRef!) ?? sourceRef);
  const depths = new Map<BpmnElement, number>();
  for (const start of [...nodes.filter(({ incoming }) => !incoming?.length), ...nodes]) {
    if (depths.has(start)) continue;
    depths.set(start, 0);
    const queue = [start];
    for (const node of queue) {
      for (const { targetRef } of leaving.get(node) ?? []) {
        if (depths.has(targetRef!) || hostOf(targetRef!)) continue;
        depths.set(targetRef!, depths.get(node)! + 1);
        queue.push(targetRef!);
      }
    }
  }
  return [...Map.groupBy(depths.keys(), (node) => depths.get(node)).values()];
}

function route(flow: BpmnElement, from: Box, to: Box): Point[] {
  if (is(flow, 'bpmn:MessageFlow')) {
    const [fromX, toX] = [from.x + from.width / 2, to.x + to.width / 2];
    const [fromY, toY] = from.y < to.y ? [from.y + from.height, to.y] : [from.y, to.y + to.height];
    const y = (fromY + toY) / 2;
    return [
      { x: fromX, y: fromY },
      { x: fromX, y },
      { x: toX, y },
      { x: toX, y: toY },
    ];
  }
  const start = { x: from.x + from.width, y: from.y + from.height / 2 };
  const end = { x: to.x, y: to.y + to.height / 2 };
  const [out, back] = [start.x + GAP / 3, end.x - GAP / 3].map(Math.round) as [number, number];
  if (end.x > start.x)
    return start.y === end.y ? [start, end] : [start, { x: back, y: start.y }, { x: back, y: end.y }, end];
  const above = Math.min(from.y, to.y) - GAP / 2;
  return [start, { x: out, y: start.y }, { x: out, y: above }, { x: back, y: above }, { x: back, y: end.y }, end];
}
