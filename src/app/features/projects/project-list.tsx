import { useMutation, useQuery } from '@tanstack/react-query';
import { Copy, Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ProjectRecord, STORED_FORMAT } from '../../storage/database.ts';
import { DAYS_IN_BIN, eraseProject, listProjects, markDeleted } from '../../storage/projects.ts';
import { Button, IconButton, LinkButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { ConfirmDialog, Dialog } from '../../ui/dialog.tsx';
import { Tag } from '../../ui/pill.tsx';
import { openStoredProject } from '../../workspace/session.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { showProjectDialog } from './dialogs.tsx';
import { NameDialog } from './name-dialog.tsx';
import { deleteProject, duplicateProject, renameProject } from './project-actions.ts';
import styles from './projects.module.css';
import { formatSavedAt } from './saved-at.ts';

export function ProjectList({ onClose }: { onClose: () => void }): ReactNode {
  const openId = useWorkspace(({ projectId }) => projectId);
  const { data: records = [], error, refetch } = useQuery({ queryKey: ['projects'], queryFn: listProjects, gcTime: 0 });
  const action = useMutation({ mutationFn: (run: () => Promise<void>) => run(), onSettled: () => refetch() });
  const [asked, setAsked] = useState<{ about: 'rename' | 'erase'; record: ProjectRecord }>();
  const { kept = [], deleted } = Object.groupBy(records, ({ deletedAt }) =>
    deletedAt === undefined ? 'kept' : 'deleted',
  );
  const failure = action.error ?? error;
  const dismiss = (): void => {
    setAsked(undefined);
    void refetch();
  };

  const newProject = (
    <Button icon={Plus} onPress={() => showProjectDialog({ kind: 'new-project' })}>
      New project
    </Button>
  );
  return (
    <Dialog
      title="Projects"
      subtitle="Kept in this browser. Download a project to keep it elsewhere."
      width={600}
      footer={newProject}
      onClose={onClose}
    >
      {failure && (
        <Callout tone="danger" role="alert">
          {failure.message}
        </Callout>
      )}
      <ul aria-label="Projects" className={styles.list}>
        {kept.map((record) => {
          const { id, name } = record;
          return (
            <li key={id}>
              <LinkButton onPress={() => action.mutate(() => openStoredProject(id).then(onClose))}>{name}</LinkButton>
              {id === openId && <Tag tone="accent">Open</Tag>}
              {record.format > STORED_FORMAT && <Tag tone="warning">Newer format</Tag>}
              <span className={styles.time}>{formatSavedAt(record.savedAt)}</span>
              <IconButton
                icon={Pencil}
                label={`Rename ${name}`}
                onPress={() => setAsked({ about: 'rename', record })}
              />
              <IconButton
                icon={Copy}
                label={`Duplicate ${name}`}
                onPress={() => action.mutate(() => duplicateProject(id, `${name} copy`))}
              />
              <IconButton
                icon={Trash2}
                label={`Delete ${name}`}
                onPress={() => action.mutate(() => deleteProject(id))}
              />
            </li>
          );
        })}
      </ul>
      {deleted && <h3>Deleted in the last {DAYS_IN_BIN} days</h3>}
      {deleted && (
        <ul aria-label="Deleted projects" className={styles.list}>
          {deleted.map((record) => (
            <li key={record.id}>
              {record.name}
              <span className={styles.time}>{formatSavedAt(record.deletedAt!)}</span>
              <Button
                icon={Undo2}
                aria-label={`Undo delete of ${record.name}`}
                onPress={() => action.mutate(() => markDeleted(record.id, false))}
              >
                Undo delete
              </Button>
              <IconButton
                icon={Trash2}
                label={`Erase ${record.name}`}
                onPress={() => setAsked({ about: 'erase', record })}
              />
            </li>
          ))}
        </ul>
      )}
      {asked?.about === 'rename' && (
        <NameDialog
          title="Rename project"
          name={asked.record.name}
          onSubmit={(name) => renameProject(asked.record.id, name)}
          onClose={dismiss}
        />
      )}
      {asked?.about === 'erase' && (
        <ConfirmDialog
          title={`Erase ${asked.record.name}?`}
          confirmLabel="Erase"
          isDestructive
          onConfirm={() => action.mutate(() => eraseProject(asked.record.id).finally(dismiss))}
          onClose={dismiss}
        >
          <p>This frees its storage, and its earlier versions go with it. It cannot be undone.</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
