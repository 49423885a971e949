import { useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import type { Problem } from '../../../core/project/problem.ts';
import { readProjectData, writeProjectData } from '../../storage/project-data.ts';
import { useWorkspace } from '../../workspace/store.ts';

/** What the user picked or dropped. A picked folder comes as its files, each with `webkitRelativePath`. */
export interface Choice {
  id: number;
  items: (File | FileSystemDirectoryEntry)[];
}

interface Transfer {
  dialog?: 'import' | 'export' | 'report';
  choice?: Choice;
  lastImport?: { projectId: string; notes: Problem[] };
}

const REPORT = 'import-report';

export const useTransfer = create<Transfer>(() => ({}));

/** The report of the import that made or last added to the open project. */
export function useImportNotes(): Problem[] | undefined {
  const projectId = useWorkspace((workspace) => workspace.projectId);
  const fresh = useTransfer(({ lastImport }) => (lastImport?.projectId === projectId ? lastImport.notes : undefined));
  const kept = useQuery({
    queryKey: [REPORT, projectId],
    queryFn: async () => ((await readProjectData(projectId, REPORT)) as Problem[] | undefined) ?? null,
    gcTime: 0,
  });
  return fresh ?? kept.data ?? undefined;
}

/** Makes these the open project's import report, also after a reload. */
export async function keepImportNotes(notes: Problem[]): Promise<void> {
  const { projectId } = useWorkspace.getState();
  useTransfer.setState({ lastImport: { projectId, notes } });
  await writeProjectData(projectId, REPORT, notes);
}

let lastId = 0;

export const showTransfer = (dialog: Transfer['dialog']): void => useTransfer.setState({ dialog, choice: undefined });
export const closeTransfer = (): void => showTransfer(undefined);

export function choose(items: Choice['items']): void {
  if (items.length > 0) useTransfer.setState({ dialog: 'import', choice: { id: ++lastId, items } });
}
