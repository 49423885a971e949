import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { InputError } from '../../../core/input-error.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';

interface NameDialogProps {
  title: string;
  name: string;
  submitLabel?: string;
  /** If it fails, the dialog stays open with the cause. */
  onSubmit: (name: string) => Promise<void>;
  onClose: () => void;
  children?: ReactNode;
}

export function NameDialog({ title, name, submitLabel, onSubmit, onClose, children }: NameDialogProps): ReactNode {
  const [typed, setTyped] = useState(name);
  const submission = useMutation({
    async mutationFn() {
      if (!typed.trim()) throw new InputError('Enter a name.');
      await onSubmit(typed.trim());
    },
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={title}
      submitLabel={submitLabel}
      onClose={onClose}
      onSubmit={() => submission.isPending || submission.mutate()}
    >
      <TextField
        autoFocus
        label="Name"
        value={typed}
        onChange={setTyped}
        onFocus={({ target }) => target.select()}
        error={submission.error?.message}
      />
      {children}
    </Dialog>
  );
}
