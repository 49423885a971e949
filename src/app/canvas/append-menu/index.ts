import { CreateAppendAnythingModule } from 'bpmn-js-create-append-anything';
import { notify } from '../../workspace/notices.ts';
import type { BpmnModeler } from '../services.ts';

/** The pad's searchable list of every element type, without the parts that need bpmn-js's own palette. */
export const APPEND_MENU_MODULES = [
  CreateAppendAnythingModule,
  { createPaletteProvider: ['value', null], createAppendKeyboardBindings: ['value', null] },
];

export function openAppendMenu(modeler: BpmnModeler): void {
  const [element, ...others] = modeler.get('selection').get();
  if (!element || others.length > 0 || modeler.get('popupMenu').isEmpty(element, 'bpmn-append')) {
    return notify('Select the element that the new one is to follow.');
  }
  const { right, top } = modeler.get('elementRegistry').getGraphics(element).getBoundingClientRect();
  const options = { title: 'Append element', width: 300, search: true };
  modeler.get('popupMenu').open(element, 'bpmn-append', { x: right + 8, y: top }, options);
}

export function offerAppendMenu(modeler: BpmnModeler): void {
  modeler.on('keyboard.keydown', ({ keyEvent }: { keyEvent: KeyboardEvent }) => {
    if (keyEvent.key.toLowerCase() !== 'a' || keyEvent.ctrlKey || keyEvent.metaKey || keyEvent.altKey) return undefined;
    openAppendMenu(modeler);
    return true;
  });
}
