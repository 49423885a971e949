import { useRef, useState } from 'react';
import { applyProjectEdit } from '../../workspace/edits.ts';

interface Submission {
  failure: string | undefined;
  fail: (reason: string | undefined) => void;
  submit: (...edit: Parameters<typeof applyProjectEdit>) => void;
}

/** A dialog closes once its edit is made. When the edit is refused, it stays open with its input and says why. */
export function useSubmit(onDone: () => void): Submission {
  const [failure, fail] = useState<string>();
  const isBusy = useRef(false);
  const submit: Submission['submit'] = (label, edit) => {
    if (isBusy.current) return;
    isBusy.current = true;
    applyProjectEdit(label, edit).then(onDone, (error: Error) => {
      isBusy.current = false;
      fail(error.message);
    });
  };
  return { failure, fail, submit };
}
