import type { BpmnModeler } from '../services.ts';

/** A label is saved when it loses the focus, and that draws the pad anew, so a click on the pad would be lost halfway. */
export function keepPadUsableWhileTyping(modeler: BpmnModeler): void {
  const editing = modeler.get('directEditing');
  const keepFocus = (event: MouseEvent): void => {
    if (editing.isActive() && (event.target as Element).closest('.djs-context-pad')) event.preventDefault();
  };
  modeler.get('canvas').getContainer().addEventListener('mousedown', keepFocus, true);
  modeler.on('contextPad.trigger', ({ event }: { event: Event }) => {
    if (event.type === 'click') editing.complete();
  });
}
