import { type ReactNode, useState } from 'react';
import type { CommandAction } from '../../../../core/scenario/recording/action.ts';
import { CodeEditor } from '../../expression-builder/code-editor.tsx';
import { ActionDialog } from '../action-dialog.tsx';

interface VariablesDialogProps {
  title: string;
  submitLabel: string;
  action: Extract<CommandAction, { kind: 'start' | 'complete' }>;
  onClose: () => void;
}

export function VariablesDialog({ action, ...dialog }: VariablesDialogProps): ReactNode {
  const [variables, setVariables] = useState('{}');
  return (
    <ActionDialog {...dialog} subtitle="The variables to set, as a JSON object" action={{ ...action, variables }}>
      <CodeEditor
        label="Variables"
        language="json"
        height={180}
        autoFocus
        value={variables}
        onChange={setVariables}
        onSubmit={() => document.activeElement?.closest('form')?.requestSubmit()}
      />
    </ActionDialog>
  );
}
