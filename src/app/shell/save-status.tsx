import { Check, Eye, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSaveState } from '../workspace/autosave.ts';
import { useEditsPending } from '../workspace/edit-queue.ts';
import { useWorkspace } from '../workspace/store.ts';
import styles from './top-bar.module.css';

const STATUSES = {
  failed: { text: 'Not saved', icon: TriangleAlert },
  viewing: { text: 'View only', icon: Eye },
  saving: { text: 'Saving…', icon: LoaderCircle },
  saved: { text: 'Saved', icon: Check },
};

export function SaveStatus(): ReactNode {
  const { isSaved, failure } = useSaveState();
  const isPending = useEditsPending();
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  const status = failure ? 'failed' : readOnly ? 'viewing' : isSaved && !isPending ? 'saved' : 'saving';
  const { text, icon: Icon } = STATUSES[status];
  return (
    <span role="status" aria-live="off" aria-label="Save status" className={styles.status} data-status={status}>
      <Icon aria-hidden />
      {text}
    </span>
  );
}
