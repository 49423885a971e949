import { useMemo } from 'react';
import { type Command, useCommands } from '../shell/commands.ts';
import { showBottomTab } from '../workspace/navigation.ts';
import { notify } from '../workspace/notices.ts';
import { openAppendMenu } from './append-menu/index.ts';
import { openConnectMenu } from './connect-menu/index.ts';
import type { DiagramEditor } from './diagram-editor.ts';
import { fitDiagram, stepZoom } from './viewport.ts';

const ALIGNMENTS = {
  left: 'Align left',
  center: 'Align centres',
  right: 'Align right',
  top: 'Align top',
  middle: 'Align middles',
  bottom: 'Align bottom',
};

export function imageCommands(editor: DiagramEditor): Command[] {
  return (['svg', 'png'] as const).map((type) => ({
    id: `image-${type}`,
    title: `Save as ${type.toUpperCase()}`,
    run: async () => (await import('./image/download-image.ts')).downloadImage(editor, type),
  }));
}

function viewCommands(editor: DiagramEditor): Command[] {
  const { modeler } = editor;
  return [
    {
      id: 'find',
      title: 'Find in diagram',
      shortcut: 'Mod+F',
      run: () => modeler.get('editorActions').trigger('find', {}),
    },
    { id: 'focus-canvas', title: 'Go to the diagram', shortcut: 'Alt+0', run: () => modeler.get('canvas').focus() },
    { id: 'fit', title: 'Fit to window', run: () => fitDiagram(modeler) },
    { id: 'zoom-in', title: 'Zoom in', run: () => stepZoom(modeler, 'in') },
    { id: 'zoom-out', title: 'Zoom out', run: () => stepZoom(modeler, 'out') },
    { id: 'minimap', title: 'Show or hide the minimap', shortcut: 'Alt+M', run: () => modeler.get('minimap').toggle() },
    ...imageCommands(editor),
  ];
}

function editCommands({ modeler }: DiagramEditor): Command[] {
  const arrange = (action: string, type: string, fewest: number) => (): void => {
    if (modeler.get('selection').get().length < fewest) notify(`Select ${fewest} or more elements first.`);
    else modeler.get('editorActions').trigger(action, { type });
  };
  return [
    { id: 'xml', title: 'Show XML', run: () => showBottomTab('xml') },
    { id: 'append', title: 'Append element…', run: () => openAppendMenu(modeler) },
    { id: 'connect', title: 'Connect to…', shortcut: 'Alt+C', run: () => openConnectMenu(modeler) },
    ...Object.entries(ALIGNMENTS).map(([type, title]) => ({
      id: `align-${type}`,
      title,
      run: arrange('alignElements', type, 2),
    })),
    ...['horizontal', 'vertical'].map((type) => ({
      id: `distribute-${type}`,
      title: `Distribute ${type}ly`,
      run: arrange('distributeElements', type, 3),
    })),
  ];
}

export function useCanvasCommands(editor: DiagramEditor, isLocked: boolean): void {
  useCommands(
    useMemo(
      () =>
        [...viewCommands(editor), ...(isLocked ? [] : editCommands(editor))].map((command) => ({
          ...command,
          section: 'Diagram',
        })),
      [editor, isLocked],
    ),
  );
}
