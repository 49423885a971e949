import { FileInput, FileOutput, type LucideIcon } from 'lucide-react';
import { lazy, type ReactNode, useMemo } from 'react';
import { type Command, useCommands } from '../../shell/commands.ts';
import { showTransfer, useImportNotes, useTransfer } from './store.ts';
import styles from './transfer.module.css';
import { useFileDrop } from './use-file-drop.ts';

const ImportDialog = lazy(async () => ({ default: (await import('./import-dialog.tsx')).ImportDialog }));
const ExportDialog = lazy(async () => ({ default: (await import('./export-dialog.tsx')).ExportDialog }));
const ReportDialog = lazy(async () => ({ default: (await import('./report-dialog.tsx')).ReportDialog }));

/** For the project menu, which also offers them to the command palette. */
export const TRANSFER_ENTRIES: (Command & { icon: LucideIcon })[] = [
  { id: 'import', title: 'Import', icon: FileInput, run: () => showTransfer('import') },
  { id: 'export', title: 'Export', icon: FileOutput, run: () => showTransfer('export') },
];

const REPORT: Command = {
  id: 'import-report',
  title: 'Show the last import report',
  section: 'Project',
  run: () => showTransfer('report'),
};

/** The import and export dialogs, and the whole window as a place to drop files. */
export function Transfer(): ReactNode {
  const { dialog, choice } = useTransfer();
  const notes = useImportNotes();
  const isDragging = useFileDrop();
  useCommands(useMemo(() => (notes ? [REPORT] : []), [notes]));
  return (
    <>
      {dialog === 'import' && <ImportDialog choice={choice} />}
      {dialog === 'export' && <ExportDialog />}
      {dialog === 'report' && notes && <ReportDialog notes={notes} />}
      {isDragging && (
        <div className={styles.veil}>
          <strong>Drop to import</strong>
        </div>
      )}
    </>
  );
}
