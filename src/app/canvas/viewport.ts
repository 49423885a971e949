import { useWorkspace } from '../workspace/store.ts';
import { isLocked } from './read-only/index.ts';
import type { BpmnModeler, Element } from './services.ts';

/** Room for the palette on the left, and for badges and the legend. */
const EDITING_MARGIN = { left: 96, right: 12, top: 32, bottom: 56 };
/** A locked canvas has neither palette nor legend, and in Simulate little height. */
const VIEWING_MARGIN = { left: 24, right: 24, top: 20, bottom: 14 };
const ZOOM_STEPS = [0.1, 0.25, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];

const fittedViews = new WeakMap<BpmnModeler, string>();

function viewOf(modeler: BpmnModeler): string {
  const { x, y, scale } = modeler.get('canvas').viewbox();
  return [x, y, scale].join();
}

/** Shows the whole diagram, at no more than its natural size. */
export function fitDiagram(modeler: BpmnModeler): void {
  const canvas = modeler.get('canvas');
  // This also drops the measurements that the canvas has cached.
  canvas.resized();
  const { inner, outer } = canvas.viewbox();
  const margin = isLocked(useWorkspace.getState()) ? VIEWING_MARGIN : EDITING_MARGIN;
  const room = { width: outer.width - margin.left - margin.right, height: outer.height - margin.top - margin.bottom };
  if (room.width <= 0 || room.height <= 0 || inner.width === 0) return;
  const scale = Math.min(1, room.width / inner.width, room.height / inner.height);
  canvas.viewbox({
    x: Math.round(inner.x + inner.width / 2 - (margin.left + room.width / 2) / scale),
    y: Math.round(inner.y + inner.height / 2 - (margin.top + room.height / 2) / scale),
    width: outer.width / scale,
    height: outer.height / scale,
  });
  fittedViews.set(modeler, viewOf(modeler));
}

/** After the canvas has changed its size. A diagram that was fitted, and not moved since, is fitted again. */
export function keepInView(modeler: BpmnModeler): void {
  modeler.get('canvas').resized();
  if (fittedViews.get(modeler) === viewOf(modeler)) fitDiagram(modeler);
}

export function stepZoom(modeler: BpmnModeler, direction: 'in' | 'out'): void {
  const canvas = modeler.get('canvas');
  const zoom = canvas.zoom();
  const next =
    direction === 'in'
      ? ZOOM_STEPS.find((step) => step > zoom + 0.01)
      : ZOOM_STEPS.findLast((step) => step < zoom - 0.01);
  if (next !== undefined) canvas.zoom(next);
}

/** The element with this id; for a process, its pool. */
export function findElement(modeler: BpmnModeler, id: string): Element | undefined {
  const registry = modeler.get('elementRegistry');
  return registry.get(id) ?? registry.find(({ businessObject }) => businessObject?.processRef?.id === id);
}
