import { File as FileIcon, Folder } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { isScenarioFile, type Project } from '../../../core/project/project.ts';
import { counted } from '../../../core/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SegmentedControl } from '../../ui/segmented-control.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { Clashes } from './clashes.tsx';
import { ImportReport, SaveReportButton } from './import-report.tsx';
import { type Choice, choose, closeTransfer } from './store.ts';
import styles from './transfer.module.css';
import { useImport } from './use-import.ts';

const pick = (files: FileList | null): void => choose([...(files ?? [])]);

export function ImportDialog({ choice }: { choice: Choice | undefined }): ReactNode {
  const openName = useWorkspace(({ project }) => project.catalogue.name);
  const { imported, preview, isBusy, failure, destination, setDestination, submit, ...answers } = useImport(choice);
  return (
    <Dialog
      title="Import"
      subtitle="BPMN 2.0 of any tool, Oracle BPM projects, BPEL and WSDL, or a Correlation Studio project"
      width={760}
      failure={failure}
      footer={preview && <SaveReportButton notes={preview.project.notes} />}
      submitLabel="Import"
      isSubmitDisabled={!preview || isBusy}
      onSubmit={() => preview && !isBusy && submit()}
      onClose={closeTransfer}
    >
      <div className={styles.zone} data-filled={imported ? true : undefined} aria-busy={isBusy}>
        <div role="status">
          <strong>{imported ? namesOf(choice!) : isBusy ? 'Reading…' : 'Drop files, a folder or a zip here'}</strong>
          <p>{imported ? contentsOf(imported) : 'Files are read in this browser and sent nowhere.'}</p>
        </div>
        <div className={styles.row}>
          <FileTrigger allowsMultiple onSelect={pick}>
            <Button icon={FileIcon}>Choose files</Button>
          </FileTrigger>
          <FileTrigger acceptDirectory onSelect={pick}>
            <Button icon={Folder}>Choose a folder</Button>
          </FileTrigger>
        </div>
      </div>
      {imported && (
        <div className={styles.row}>
          <SegmentedControl
            label="Import as"
            size="field"
            options={[
              { id: 'new', label: 'New project' },
              { id: 'open', label: 'Add to the open project' },
            ]}
            value={destination}
            onChange={setDestination}
          />
          <p className={styles.hint}>
            {destination === 'new'
              ? `"${openName}" stays as it is.`
              : `One step in "${openName}", which Undo takes back.`}
          </p>
        </div>
      )}
      {preview && preview.clashes.length > 0 && <Clashes clashes={preview.clashes} {...answers} />}
      {preview && <ImportReport notes={preview.project.notes} />}
    </Dialog>
  );
}

const MOST_NAMES = 3;

function namesOf({ items }: Choice): string {
  const tops = items.map((item) => (item instanceof File && item.webkitRelativePath.split('/')[0]) || item.name);
  const names = [...new Set(tops)];
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).join(', ') + more;
}

function contentsOf(projects: Project[]): string {
  const part = (one: string, many: string, items: (project: Project) => unknown[]): string[] => {
    const { length } = projects.flatMap(items);
    return length === 0 ? [] : [counted(length, one, many)];
  };
  return [
    ...part('diagram', 'diagrams', ({ diagrams }) => diagrams),
    ...part('process', 'processes', ({ diagrams }) => diagrams.flatMap(({ processes }) => processes)),
    ...part('key', 'keys', ({ catalogue }) => catalogue.keys),
    ...part('property', 'properties', ({ catalogue }) => catalogue.properties),
    ...part('scenario', 'scenarios', ({ files }) => Object.keys(files).filter(isScenarioFile)),
  ].join(' · ');
}
