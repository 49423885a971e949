import { is } from 'bpmn-js/lib/util/ModelUtil';
import { getBBox } from 'diagram-js/lib/util/Elements';
import { notify } from '../../workspace/notices.ts';
import type { BpmnModeler, Element, Shape } from '../services.ts';

const GAP = 60;
const INSET = 90;

/** Below what the parent holds already. */
function freePlaceIn(parent: Element, shape: Shape): { x: number; y: number } {
  const siblings = (parent.children as Element[]).filter((child) => !is(child, 'bpmn:Lane'));
  if (siblings.length === 0) return { x: (parent.x ?? 160) + INSET + shape.width / 2, y: (parent.y ?? 80) + INSET };
  const { x, y, height } = getBBox(siblings);
  return { x: x + shape.width / 2, y: y + height + GAP + shape.height / 2 };
}

/** The first pool goes around what is drawn. */
function placeAround(root: Element, pool: Shape): { x: number; y: number } {
  const { x, y, width, height } = getBBox(root.children);
  pool.width = Math.max(pool.width, width + 2 * INSET);
  pool.height = Math.max(pool.height, height + 2 * GAP);
  return { x: x - INSET + pool.width / 2, y: y + height / 2 };
}

/** Adds a shape without a pointer: after the selected element, else in the selected or first container that takes it. */
export function placeShape(modeler: BpmnModeler, shape: Shape): void {
  const [selected] = modeler.get('selection').get();
  const rules = modeler.get('rules');
  const root = modeler.get('canvas').getRootElement() as Element;

  if (
    selected &&
    is(selected, 'bpmn:FlowNode') &&
    is(shape, 'bpmn:FlowNode') &&
    !is(shape, 'bpmn:StartEvent') &&
    !is(selected, 'bpmn:EndEvent')
  ) {
    modeler.get('autoPlace').append(selected as Shape, shape);
  } else {
    const parent = ([selected, selected?.parent, root, ...root.children] as (Element | undefined)[]).find(
      (target) => target && rules.allowed('shape.create', { shape, target }),
    );
    if (!parent) return notify('Select a pool or subprocess to put it in.');
    const wraps = is(shape, 'bpmn:Participant') && is(root, 'bpmn:Process') && root.children.length > 0;
    modeler
      .get('modeling')
      .createShape(shape, wraps ? placeAround(root, shape) : freePlaceIn(parent, shape), parent as Shape);
  }
  modeler.get('selection').select(shape);
  modeler.get('canvas').scrollToElement(shape);
  modeler.get('directEditing').activate(shape);
}
