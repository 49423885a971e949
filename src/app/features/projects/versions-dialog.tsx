import { useMutation, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { changesBetween } from '../../storage/file-changes.ts';
import { listVersions, loadVersion } from '../../storage/versions.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { saveNow } from '../../workspace/session.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { restoreVersion } from './project-actions.ts';
import styles from './projects.module.css';
import { formatSavedAt } from './saved-at.ts';

/** Each version with the files in which it differs from the project as it is. */
async function compareVersions(): Promise<{ savedAt: number; differing: string[] }[]> {
  await saveNow();
  const { projectId, project } = useWorkspace.getState();
  const compared = [];
  for (const savedAt of await listVersions(projectId)) {
    compared.push({
      savedAt,
      differing: [...changesBetween(project.files, await loadVersion(projectId, savedAt)).keys()],
    });
  }
  return compared;
}

export function VersionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const projectId = useWorkspace((workspace) => workspace.projectId);
  const { data: versions, error } = useQuery({
    queryKey: ['versions', projectId],
    queryFn: compareVersions,
    gcTime: 0,
  });
  const restoring = useMutation({
    mutationFn: async (savedAt: number) => restoreVersion(await loadVersion(projectId, savedAt)),
    onSuccess: onClose,
  });
  const failure = restoring.error ?? error;

  return (
    <Dialog
      title="Earlier versions"
      subtitle="Restoring can be undone, and keeps the present state as a version."
      width={600}
      onClose={onClose}
    >
      {failure && (
        <Callout tone="danger" role="alert">
          {failure.message}
        </Callout>
      )}
      {versions?.length === 0 ? (
        <EmptyState icon={History} title="No earlier version yet">
          As you edit, one is kept every five minutes.
        </EmptyState>
      ) : (
        <ul aria-label="Versions" className={styles.list}>
          {versions?.map(({ savedAt, differing }) => (
            <li key={savedAt}>
              <strong>{formatSavedAt(savedAt)}</strong>
              <span className={styles.time}>
                {differing.length > 0 ? `Differs in ${differing.join(', ')}` : 'The same as now'}
              </span>
              <Button isDisabled={differing.length === 0} onPress={() => restoring.mutate(savedAt)}>
                Restore
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
