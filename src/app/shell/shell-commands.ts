import { redo, undo } from '../workspace/edits.ts';
import { closeFile, requestPanel, setMode } from '../workspace/navigation.ts';
import { saveNow } from '../workspace/session.ts';
import { useWorkspace } from '../workspace/store.ts';
import type { Command } from './commands.ts';
import { MODES } from './modes.ts';

function closeActiveFile(): void {
  const { activeFile } = useWorkspace.getState();
  if (activeFile !== undefined) closeFile(activeFile);
}

export const SHELL_COMMANDS: Command[] = [
  { id: 'undo', title: 'Undo', section: 'Edit', shortcut: 'Mod+Z', run: undo },
  { id: 'redo', title: 'Redo', section: 'Edit', shortcut: 'Mod+Shift+Z', run: redo },
  { id: 'save', title: 'Save now', section: 'Project', shortcut: 'Mod+S', run: saveNow },
  { id: 'close-file', title: 'Close file', section: 'File', shortcut: 'Alt+W', run: closeActiveFile },
  ...MODES.map(({ id, label }, index) => ({
    id,
    title: `Go to ${label}`,
    section: 'View',
    shortcut: `Alt+${index + 1}`,
    run: () => setMode(id),
  })),
  {
    id: 'left-panel',
    title: 'Show or hide the left panel',
    section: 'View',
    shortcut: 'Mod+B',
    run: () => requestPanel('left', 'toggle'),
  },
  {
    id: 'right-panel',
    title: 'Show or hide the right panel',
    section: 'View',
    shortcut: 'Mod+Alt+B',
    run: () => requestPanel('right', 'toggle'),
  },
  {
    id: 'bottom-panel',
    title: 'Show or hide the bottom panel',
    section: 'View',
    shortcut: 'Mod+J',
    run: () => requestPanel('bottom', 'toggle'),
  },
  {
    id: 'properties',
    title: 'Properties',
    section: 'View',
    shortcut: 'Alt+Enter',
    run: () => requestPanel('right', 'focus'),
  },
];
