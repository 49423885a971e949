import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Action } from '../../../core/scenario/recording/action.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { act } from './run/actions.ts';
import { useRun } from './run/store.ts';

interface ActionDialogProps {
  title: string;
  subtitle?: string;
  submitLabel: string;
  width?: number;
  isSubmitDisabled?: boolean;
  /** What a function throws is shown as a refusal is. */
  action: Action | (() => Action);
  onClose: () => void;
  children: ReactNode;
}

/** Stays open, with what was typed and the reason, if the run refuses the action. */
export function ActionDialog({ action, ...dialog }: ActionDialogProps): ReactNode {
  const { mutate, error, isPending } = useMutation({
    mutationFn() {
      const made = typeof action === 'function' ? action() : action;
      // A long action is accepted well before it is done, and its Cancel button is behind the dialog.
      const stop = useRun.subscribe(({ recording }, before) => recording !== before.recording && dialog.onClose());
      return act(made).finally(stop);
    },
  });
  return <Dialog {...dialog} failure={error?.message} onSubmit={() => isPending || mutate()} />;
}
