import { useEffect } from 'react';
import { attempt } from '../workspace/notices.ts';
import { useWorkspace, type Workspace } from '../workspace/store.ts';
import { CAUGHT_UP, type DiagramEditor } from './diagram-editor.ts';
import { sheetShowing, shownSheet } from './sheets.ts';
import { findElement } from './viewport.ts';

const LEGIBLE_ZOOM = 0.5;

let lastRevealed: Workspace['revealed'];

function showSelection(editor: DiagramEditor): void {
  const { file, modeler } = editor;
  const { selection, revealed } = useWorkspace.getState();
  const element = selection?.file === file ? findElement(modeler, selection.element) : undefined;
  const selected = modeler.get('selection');
  const canvas = modeler.get('canvas');
  const isToReveal = revealed !== lastRevealed && selection?.file === file && revealed?.element === selection.element;
  const sheet = isToReveal && !element ? sheetShowing(modeler, selection.element) : undefined;
  if (sheet !== undefined && sheet !== shownSheet(modeler)) return attempt(() => editor.showSheet(sheet));
  if (!element) return selected.get().length === 1 && !selection ? selected.select(null) : undefined;
  if (isToReveal) {
    lastRevealed = revealed;
    if (!element.parent) canvas.setRootElement(element);
    else {
      if (canvas.zoom() < LEGIBLE_ZOOM && !element.businessObject.processRef) canvas.zoom(1);
      canvas.scrollToElement(element, { top: 80, right: 40, bottom: 70, left: 100 });
    }
  }
  const [current] = selected.get();
  if ((current?.labelTarget ?? current) !== element) selected.select(element.parent ? element : null);
}

function publishSelection({ file, modeler }: DiagramEditor): void {
  const { selection, activeFile } = useWorkspace.getState();
  if (activeFile !== file) return;
  const [first, second] = modeler.get('selection').get();
  const element = second ? undefined : (first?.labelTarget ?? first);
  const known = selection && findElement(modeler, selection.element);
  if (element && element === known) return;
  useWorkspace.setState({ selection: element && { file, element: element.id } });
}

/** Keeps the canvas's selection and the workspace's the same. */
export function useSelectionLink(editor: DiagramEditor): void {
  useEffect(() => {
    const { modeler } = editor;
    let isShowing = false;
    // A new element is announced only with the project that has it, or the inspector would not find it.
    let isUnannounced = false;

    const show = (): void => {
      isUnannounced = false;
      if (!editor.isCurrent) return;
      isShowing = true;
      showSelection(editor);
      isShowing = false;
    };
    const publish = (): void => {
      if (isShowing) return;
      isUnannounced = !editor.isCurrent;
      if (!isUnannounced) publishSelection(editor);
    };
    const listeners = Object.entries({
      'selection.changed': publish,
      'element.updateId': publish,
      'import.done': show,
      [CAUGHT_UP]: () => (isUnannounced ? publish() : show()),
    });

    for (const [event, listener] of listeners) modeler.on(event, listener);
    const stop = useWorkspace.subscribe((now, before) => {
      if (now.selection !== before.selection || now.revealed !== before.revealed) show();
    });
    return () => {
      for (const [event, listener] of listeners) modeler.off(event, listener);
      stop();
    };
  }, [editor]);
}
