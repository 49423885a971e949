import { Download, Link2, Redo2, Search, Undo2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProjectMenu } from '../features/projects/project-menu.tsx';
import { showTransfer } from '../features/transfer/store.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { SegmentedControl } from '../ui/segmented-control.tsx';
import { redo, undo } from '../workspace/edits.ts';
import { useHistory } from '../workspace/history.ts';
import { setMode } from '../workspace/navigation.ts';
import { attempt } from '../workspace/notices.ts';
import { useWorkspace } from '../workspace/store.ts';
import { MODES } from './modes.ts';
import { SaveStatus } from './save-status.tsx';
import { shortcutLabel } from './shortcuts.ts';
import { ThemeMenu } from './theme-menu.tsx';
import styles from './top-bar.module.css';

function HistoryButtons(): ReactNode {
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  const { done, undone } = useHistory();
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        aria-description={done.at(-1)?.label}
        isDisabled={readOnly || done.length === 0}
        onPress={() => attempt(undo)}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        aria-description={undone.at(-1)?.label}
        isDisabled={readOnly || undone.length === 0}
        onPress={() => attempt(redo)}
      />
    </>
  );
}

export function TopBar({ onSearch }: { onSearch: () => void }): ReactNode {
  const mode = useWorkspace((workspace) => workspace.mode);
  return (
    <header className={styles.bar}>
      <div className={styles.start}>
        <span className={styles.logo}>
          <Link2 aria-hidden />
        </span>
        <h1>Correlation Studio</h1>
        <span aria-hidden>/</span>
        <ProjectMenu />
        <SaveStatus />
      </div>
      <SegmentedControl label="Mode" size="field" options={MODES} value={mode} onChange={setMode} />
      <div className={styles.end}>
        <HistoryButtons />
        <hr />
        <Button variant="ghost" icon={Upload} onPress={() => showTransfer('import')}>
          Import
        </Button>
        <Button variant="ghost" icon={Download} onPress={() => showTransfer('export')}>
          Export
        </Button>
        <hr />
        <ThemeMenu />
        <button type="button" className={styles.search} onClick={onSearch}>
          <Search aria-hidden />
          <span>Search or run…</span>
          <kbd aria-hidden>{shortcutLabel('Mod+K')}</kbd>
        </button>
      </div>
    </header>
  );
}
