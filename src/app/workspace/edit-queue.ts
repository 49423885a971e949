import { create } from 'zustand';

/** True from the moment of an edit until it is part of the project. */
export const useEditsPending = create(() => false);

const drafts = new Set<() => void>();
let queued = 0;
let tail: Promise<unknown> = Promise.resolve();

const publish = (): void => useEditsPending.setState(drafts.size + queued > 0, true);

/** Registers an edit that an editor already shows. `submit` is called once, before anything else reads or edits. */
export function holdDraft(submit: () => void): void {
  drafts.add(submit);
  publish();
}

export function submitDrafts(): void {
  for (const submit of drafts) {
    drafts.delete(submit);
    submit();
  }
  publish();
}

/** Runs `task` after every earlier edit, drafts included. */
export function enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
  queued++;
  submitDrafts();
  const result = tail.then(task).finally(() => {
    queued--;
    publish();
  });
  tail = result.catch(() => {});
  return result;
}
