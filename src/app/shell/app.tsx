import { lazy, type ReactNode, useEffect, useMemo, useState } from 'react';
import { isDiagramFile } from '../../core/project/project.ts';
import { ProjectDialogs } from '../features/projects/dialogs.tsx';
import { StorageNotices } from '../features/projects/storage-notices.tsx';
import { markStarted } from '../workspace/first-drawing.ts';
import { useWorkspace } from '../workspace/store.ts';
import styles from './app.module.css';
import { useCommands } from './commands.ts';
import { MODES } from './modes.ts';
import { Notices } from './notices.tsx';
import { PanelBoundary } from './panel-boundary.tsx';
import { SHELL_COMMANDS } from './shell-commands.ts';
import { runShortcut } from './shortcuts.ts';
import { TopBar } from './top-bar.tsx';

const CommandPalette = lazy(async () => ({ default: (await import('./command-palette.tsx')).CommandPalette }));

export function App(): ReactNode {
  const projectId = useWorkspace((workspace) => workspace.projectId);
  const mode = useWorkspace((workspace) => workspace.mode);
  const hasNothingToDraw = useWorkspace(({ activeFile = '' }) => projectId !== '' && !isDiagramFile(activeFile));
  const [isSearching, setSearching] = useState(false);
  const { label, page: Page } = MODES.find(({ id }) => id === mode)!;

  useCommands(SHELL_COMMANDS);
  useCommands(
    useMemo(() => [{ id: 'palette', title: 'Search or run', shortcut: 'Mod+K', run: () => setSearching(true) }], []),
  );
  useEffect(() => {
    addEventListener('keydown', runShortcut, true);
    return () => removeEventListener('keydown', runShortcut, true);
  }, []);
  useEffect(() => {
    if (hasNothingToDraw || mode !== 'design') markStarted();
  }, [hasNothingToDraw, mode]);

  return (
    <div className={styles.app}>
      {projectId && (
        <>
          <TopBar onSearch={() => setSearching(true)} />
          <main className={styles.main}>
            <StorageNotices />
            <PanelBoundary key={projectId + mode} name={label}>
              <Page />
            </PanelBoundary>
          </main>
        </>
      )}
      <PanelBoundary name="The dialog">
        <ProjectDialogs />
        {isSearching && <CommandPalette onClose={() => setSearching(false)} />}
      </PanelBoundary>
      <Notices />
    </div>
  );
}
