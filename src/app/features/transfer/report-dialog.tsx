import type { ReactNode } from 'react';
import type { Problem } from '../../../core/project/problem.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { goToNote } from './go-to-note.ts';
import { ImportReport, SaveReportButton } from './import-report.tsx';
import { closeTransfer } from './store.ts';

export function ReportDialog({ notes }: { notes: Problem[] }): ReactNode {
  return (
    <Dialog title="Import report" width={760} footer={<SaveReportButton notes={notes} />} onClose={closeTransfer}>
      <ImportReport notes={notes} actionFor={goToNote} />
    </Dialog>
  );
}
