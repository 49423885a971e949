import {
  ClipboardPaste,
  Copy,
  Maximize,
  MoveUpRight,
  Pencil,
  Scissors,
  Search,
  SlidersHorizontal,
  Trash2,
  Wrench,
} from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { ContextMenu, type MenuEntry } from '../ui/menu.tsx';
import { requestPanel } from '../workspace/navigation.ts';
import { useWorkspace } from '../workspace/store.ts';
import { openConnectMenu } from './connect-menu/index.ts';
import type { DiagramEditor } from './diagram-editor.ts';
import { isLocked } from './read-only/index.ts';
import type { BpmnModeler, Element } from './services.ts';
import { type ElementClick, reportElementClick } from './signals.ts';
import { fitDiagram } from './viewport.ts';

interface PointerEvent {
  element: Element;
  originalEvent: MouseEvent;
}

function entriesFor(modeler: BpmnModeler, element: Element): MenuEntry[] {
  // A closing menu gives the focus back, so what takes the focus waits for that.
  const later = (action: () => void) => (): void => void setTimeout(() => requestAnimationFrame(action));
  const trigger = (action: string): (() => void) => later(() => modeler.get('editorActions').trigger(action, {}));
  if (!element.parent) {
    return [
      { label: 'Paste', icon: ClipboardPaste, onAction: trigger('paste') },
      { label: 'Find', icon: Search, onAction: trigger('find') },
      { label: 'Fit to window', icon: Maximize, onAction: () => fitDiagram(modeler) },
    ];
  }
  return [
    { label: 'Properties', icon: SlidersHorizontal, onAction: later(() => requestPanel('right', 'focus')) },
    { label: 'Rename', icon: Pencil, shortcut: 'E', onAction: trigger('directEditing') },
    { label: 'Change type', icon: Wrench, shortcut: 'R', onAction: trigger('replaceElement') },
    { label: 'Connect to…', icon: MoveUpRight, onAction: later(() => openConnectMenu(modeler)) },
    'separator',
    { label: 'Cut', icon: Scissors, onAction: trigger('cut') },
    { label: 'Copy', icon: Copy, onAction: trigger('copy') },
    'separator',
    { label: 'Delete', icon: Trash2, shortcut: 'Del', isDestructive: true, onAction: trigger('removeSelection') },
  ];
}

/** Reports clicks on elements, and in Design answers a right-click with a menu. */
export function ElementMenu({ editor: { file, modeler } }: { editor: DiagramEditor }): ReactNode {
  const [menu, setMenu] = useState<{ x: number; y: number; element: Element }>();

  useEffect(() => {
    const report = ({ element, originalEvent }: PointerEvent, button: ElementClick['button']): void => {
      const { id } = element.labelTarget ?? element;
      if (element.parent)
        reportElementClick({ file, element: id, button, x: originalEvent.clientX, y: originalEvent.clientY });
    };
    const click = (event: PointerEvent): void => report(event, 'primary');
    const rightClick = (event: PointerEvent): void => {
      const { originalEvent } = event;
      const selection = modeler.get('selection');
      // The menu key has no pointer, and means the selected element.
      const element = (originalEvent.button === 2 ? undefined : selection.get()[0]) ?? event.element;
      originalEvent.preventDefault();
      if (!selection.get().includes(element)) selection.select(element.parent ? element : null);
      report({ element, originalEvent }, 'secondary');
      if (!isLocked(useWorkspace.getState())) setMenu({ x: originalEvent.clientX, y: originalEvent.clientY, element });
    };
    modeler.on('element.click', 5000, click);
    modeler.on('element.contextmenu', rightClick);
    return () => {
      modeler.off('element.click', click);
      modeler.off('element.contextmenu', rightClick);
    };
  }, [file, modeler]);

  return (
    menu && (
      <ContextMenu
        label="Element"
        at={menu}
        items={entriesFor(modeler, menu.element)}
        onClose={() => setMenu(undefined)}
      />
    )
  );
}
