import { create } from 'zustand';
import type { Problem } from '../../../core/project/problem.ts';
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

export const useTransfer = create<Transfer>(() => ({}));

/** The report of the import that made or last added to the open project. */
export function useImportNotes(): Problem[] | undefined {
  const projectId = useWorkspace((workspace) => workspace.projectId);
  return useTransfer(({ lastImport }) => (lastImport?.projectId === projectId ? lastImport.notes : undefined));
}

let lastId = 0;

export const showTransfer = (dialog: Transfer['dialog']): void => useTransfer.setState({ dialog, choice: undefined });
export const closeTransfer = (): void => showTransfer(undefined);

export function choose(items: Choice['items']): void {
  if (items.length > 0) useTransfer.setState({ dialog: 'import', choice: { id: ++lastId, items } });
}
