import { lazy, type ReactNode } from 'react';
import { create } from 'zustand';
import { Transfer } from '../transfer/transfer.tsx';

export type FileType = 'diagram' | 'scenario';

export type ProjectDialog =
  | { kind: 'projects' | 'new-project' | 'rename-project' | 'versions' }
  | { kind: 'new-file'; type: FileType }
  | { kind: 'rename-file'; file: string };

const useDialog = create<{ dialog?: ProjectDialog }>(() => ({}));

export const showProjectDialog = (dialog: ProjectDialog): void => useDialog.setState({ dialog });
const close = (): void => useDialog.setState({ dialog: undefined });

const OpenDialog = lazy(async () => ({ default: (await import('./open-dialog.tsx')).OpenDialog }));

export function ProjectDialogs(): ReactNode {
  const { dialog } = useDialog();
  return (
    <>
      {dialog && <OpenDialog key={dialog.kind} dialog={dialog} onClose={close} />}
      <Transfer />
    </>
  );
}
