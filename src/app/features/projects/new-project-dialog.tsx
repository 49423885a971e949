import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { listExamples, loadExample } from '../../storage/examples.ts';
import { Select } from '../../ui/select.tsx';
import { createProject } from '../../workspace/session.ts';
import { NameDialog } from './name-dialog.tsx';
import { named } from './project-actions.ts';
import { emptyProject } from './templates.ts';

const UNTITLED = 'Untitled project';
const EMPTY = { id: '/', label: 'Empty project' };

export function NewProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: examples, error } = useQuery({ queryKey: ['examples'], queryFn: listExamples });
  const [folder, setFolder] = useState(EMPTY.id);
  const example = examples?.find((candidate) => candidate.folder === folder);

  async function create(name: string): Promise<void> {
    if (!example) return createProject(emptyProject(name));
    const files = await loadExample(example);
    return createProject(name === UNTITLED ? files : named(files, name));
  }

  return (
    <NameDialog title="New project" name={UNTITLED} submitLabel="Create" onSubmit={create} onClose={onClose}>
      <Select
        label="Start from"
        options={[EMPTY, ...(examples ?? []).map(({ folder: id, name }) => ({ id, label: name, detail: 'Example' }))]}
        value={folder}
        onChange={setFolder}
        description={example?.description ?? 'One diagram with nothing in it.'}
        error={error?.message}
      />
    </NameDialog>
  );
}
