import { create } from 'zustand';
import { isDiagramFile } from '../../core/project/project.ts';
import { enqueue } from './edit-queue.ts';
import { type Mode, useWorkspace } from './store.ts';

export type Side = 'left' | 'right' | 'bottom';

/** Asks the layout for a panel. A new object asks again. */
export const usePanelRequest = create<{ request?: { side: Side; action: 'show' | 'focus' | 'toggle' } }>(() => ({}));

export function requestPanel(side: Side, action: 'show' | 'focus' | 'toggle'): void {
  usePanelRequest.setState({ request: { side, action } });
}

export function showBottomTab(bottomTab: string): void {
  useWorkspace.setState({ bottomTab });
  requestPanel('bottom', 'show');
}

/** Verify has no place for files, so from there this leads to Design. */
export function openFile(file: string, line?: number): void {
  const { project, openFiles, selection, mode } = useWorkspace.getState();
  if (!Object.hasOwn(project.files, file)) return;
  useWorkspace.setState({
    openFiles: openFiles.includes(file) ? openFiles : [...openFiles, file],
    activeFile: file,
    selection: selection?.file === file ? selection : undefined,
    revealed: line === undefined ? undefined : { file, line },
    mode: mode === 'verify' ? 'design' : mode,
  });
  if (line !== undefined && isDiagramFile(file)) showBottomTab('xml');
}

/** Opens the file, and selects the element and scrolls to it. */
export function reveal(file: string, element?: string): void {
  openFile(file);
  if (element !== undefined) useWorkspace.setState({ selection: { file, element }, revealed: { file, element } });
}

export function closeFile(file: string): void {
  const { openFiles, activeFile, selection } = useWorkspace.getState();
  const remaining = openFiles.filter((path) => path !== file);
  useWorkspace.setState({
    openFiles: remaining,
    activeFile: activeFile === file ? (remaining[openFiles.indexOf(file)] ?? remaining.at(-1)) : activeFile,
    selection: selection?.file === file ? undefined : selection,
  });
}

/** The new mode starts from a project that has every edit. */
export function setMode(mode: Mode): void {
  void enqueue(() => useWorkspace.setState({ mode }));
}
