import { Download, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConflictError } from '../../storage/projects.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useSaveState } from '../../workspace/autosave.ts';
import { attempt, causeOf } from '../../workspace/notices.ts';
import { reloadFromStorage, saveNow, takeOver } from '../../workspace/session.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { FolderNotice } from './folder-notice.tsx';
import { downloadProject } from './project-actions.ts';
import styles from './projects.module.css';

function explain(failure: Error): string {
  if (failure instanceof ConflictError) return 'Another tab has saved this project in the meantime.';
  if (failure.name === 'QuotaExceededError') return 'The browser’s storage is full.';
  return `The browser’s storage is blocked or has failed: ${causeOf(failure).replace(/\.$/, '')}.`;
}

function SaveFailure({ failure }: { failure: Error }): ReactNode {
  const actions = (
    <>
      <Button variant="primary" icon={Download} onPress={() => attempt(downloadProject)}>
        Download as zip
      </Button>
      {failure instanceof ConflictError ? (
        <Button onPress={() => attempt(() => reloadFromStorage(true))}>Discard mine and load theirs</Button>
      ) : (
        <Button onPress={() => attempt(saveNow)}>Try again</Button>
      )}
    </>
  );
  return (
    <Callout tone="danger" role="alert" aside={actions}>
      <strong>Your work is not saved.</strong> {explain(failure)} Download the project before you close this tab.
    </Callout>
  );
}

/** Notices that stay for as long as their cause does. */
export function StorageNotices(): ReactNode {
  const { failure } = useSaveState();
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  return (
    <div className={styles.banners}>
      {failure && <SaveFailure failure={failure} />}
      <FolderNotice />
      {readOnly && (
        <Callout tone="warning" icon={Eye} role="alert" aside={<Button onPress={takeOver}>Take over</Button>}>
          <strong>Another tab is editing this project.</strong> Here you can view and simulate it, and its changes show
          as they are saved.
        </Callout>
      )}
    </div>
  );
}
