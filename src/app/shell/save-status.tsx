import { Check, Eye, Folder, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSaveState } from '../workspace/autosave.ts';
import { useEditsPending } from '../workspace/edit-queue.ts';
import { useFolder } from '../workspace/folder-sync.ts';
import { useWorkspace } from '../workspace/store.ts';
import styles from './top-bar.module.css';

const STATUSES = {
  failed: { text: 'Not saved', icon: TriangleAlert },
  viewing: { text: 'View only', icon: Eye },
  saving: { text: 'Saving…', icon: LoaderCircle },
  behind: { text: 'Not in folder', icon: TriangleAlert },
  saved: { text: 'Saved', icon: Check },
};

export function SaveStatus(): ReactNode {
  const { isSaved, failure } = useSaveState();
  const isPending = useEditsPending();
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  const folder = useFolder();
  const { state = 'synced' } = folder ?? {};
  const isWriting = !isSaved || isPending || state === 'syncing';
  const status = failure
    ? 'failed'
    : readOnly
      ? 'viewing'
      : isWriting
        ? 'saving'
        : state === 'synced'
          ? 'saved'
          : 'behind';
  const { text, icon: Icon } = STATUSES[status];
  return (
    <>
      {folder && (
        <span className={styles.folder} title="The folder on disk that this project is saved to">
          <Folder aria-hidden />
          <span>{folder.sync.folder.name}</span>
        </span>
      )}
      <span role="status" aria-live="off" aria-label="Save status" className={styles.status} data-status={status}>
        <Icon aria-hidden />
        {text}
      </span>
    </>
  );
}
