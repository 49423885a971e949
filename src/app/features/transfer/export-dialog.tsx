import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Export, EXPORT_TARGETS, type ExportTarget } from '../../../core/dialects/targets.ts';
import { InputError } from '../../../core/input-error.ts';
import { zipProject } from '../../../core/project/archive.ts';
import { baseNameOf } from '../../../core/project/paths.ts';
import { download } from '../../storage/download.ts';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Tag } from '../../ui/pill.tsx';
import { SegmentedControl } from '../../ui/segmented-control.tsx';
import { currentProject } from '../../workspace/edits.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { goToNote } from './go-to-note.ts';
import { NoteGroup } from './note-group.tsx';
import { ONCE } from './query-options.ts';
import { closeTransfer } from './store.ts';
import styles from './transfer.module.css';

const GROUPS = [
  { severity: 'error', title: 'Cannot be expressed', tone: 'danger' },
  { severity: 'warning', title: 'Warnings', tone: 'warning' },
  { severity: 'info', title: 'Notes', tone: 'neutral' },
] as const;

async function exportTo(target: ExportTarget): Promise<Export> {
  const project = await currentProject();
  // A file that does not parse would be missing from the export without a word.
  const fault = project.notes.find(({ severity }) => severity === 'error');
  if (fault) throw new InputError(`${fault.text}. Repair this file first`, fault);
  return target.run(project);
}

export function ExportDialog(): ReactNode {
  const name = useWorkspace(({ project }) => project.catalogue.name);
  const revision = useWorkspace((workspace) => workspace.revision);
  const [targetId, setTargetId] = useState(EXPORT_TARGETS[0]!.id);
  const target = EXPORT_TARGETS.find(({ id }) => id === targetId)!;
  const { data, error } = useQuery({
    ...ONCE,
    queryKey: ['export', targetId, revision],
    queryFn: () => exportTo(target),
  });
  const paths = Object.keys(data?.files ?? {}).toSorted();

  function save(): void {
    if (!data) return;
    if (paths.length === 1) download(baseNameOf(paths[0]!), data.files[paths[0]!]!, 'application/octet-stream');
    else download(`${name}-${targetId}.zip`, zipProject(data.files), 'application/zip');
    closeTransfer();
  }

  return (
    <Dialog
      title="Export"
      subtitle={name}
      width={760}
      failure={error?.message}
      submitLabel="Download"
      isSubmitDisabled={paths.length === 0}
      onSubmit={save}
      onClose={closeTransfer}
    >
      <div className={styles.stack}>
        <div className={styles.row}>
          <SegmentedControl
            label="Format"
            size="field"
            options={EXPORT_TARGETS}
            value={targetId}
            onChange={setTargetId}
          />
        </div>
        <p className={styles.hint}>{target.description}</p>
      </div>
      <section key={targetId} aria-label="Result" aria-busy={!data && !error} className={styles.result}>
        <ul aria-label="Files" className={styles.files}>
          {paths.map((path) => (
            <li key={path}>
              <Tag>{path}</Tag>
            </li>
          ))}
        </ul>
        {!data && !error && <p className={styles.hint}>Preparing…</p>}
        {data?.notes.length === 0 && <Callout tone="success">Nothing had to be changed or left out.</Callout>}
        {GROUPS.map(({ severity, ...group }) => (
          <NoteGroup
            key={severity}
            {...group}
            notes={data?.notes.filter((note) => note.severity === severity) ?? []}
            isOpen
            actionFor={goToNote}
          />
        ))}
      </section>
    </Dialog>
  );
}
