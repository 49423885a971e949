import { is } from 'bpmn-js/lib/util/ModelUtil';
import { notify } from '../../workspace/notices.ts';
import type { BpmnModeler, Element } from '../services.ts';

const MENU = 'connect-to';

function targetsOf(modeler: BpmnModeler, source: Element): { target: Element; type: string }[] {
  const canvas = modeler.get('canvas');
  return modeler
    .get('elementRegistry')
    .filter((target) => target !== source && !target.labelTarget && !target.waypoints && Boolean(target.parent))
    .filter((target) => canvas.findRoot(target) === canvas.getRootElement())
    .flatMap((target) => {
      const allowed: unknown = modeler.get('rules').allowed('connection.create', { source, target });
      return allowed ? { target, type: (allowed as { type: string }).type } : [];
    });
}

/** A list of what the selected element can be connected to, which draws a flow without a pointer. */
export function offerConnectMenu(modeler: BpmnModeler): void {
  modeler.get('popupMenu').registerProvider(MENU, {
    getPopupMenuEntries: (selected) => {
      const source = selected as Element;
      const entries = targetsOf(modeler, source).map(({ target, type }) => ({
        label: target.businessObject.name || target.id,
        description: type === 'bpmn:MessageFlow' ? `Message flow to ${target.id}` : target.id,
        action: () => void modeler.get('modeling').connect(source, target),
      }));
      return Object.fromEntries(entries.map((entry, index) => [`target-${index}`, entry]));
    },
  });
}

export function openConnectMenu(modeler: BpmnModeler): void {
  const [selected] = modeler.get('selection').get();
  const source = selected?.labelTarget ?? selected;
  if (!source || is(source, 'bpmn:SequenceFlow')) return notify('Select the element that the flow starts from.');
  if (targetsOf(modeler, source).length === 0) return notify('No element here can take a flow from this one.');
  const { right, top } = modeler.get('elementRegistry').getGraphics(source).getBoundingClientRect();
  modeler.get('popupMenu').open(source, MENU, { x: right, y: top }, { title: 'Connect to', width: 280, search: true });
}
