// The panels ask their questions again after each restart. One that never ends would undo every Cancel.
import { useWorkspace } from '../../../workspace/store.ts';
import { useRun } from './store.ts';

const CANCELLED = 'it was cancelled, and is tried again once the payload, the run or the model changes.';

const unanswered = new Map<number, { question: unknown; isTakenUp: boolean }>();
const cancelled = new Set<string>();
let lastNumber = 0;

/** Gives the question a number for the worker, or rejects it if it has been cancelled. */
export async function askUnlessCancelled<Answer>(
  question: unknown,
  ask: (number: number) => Promise<Answer>,
): Promise<Answer> {
  if (cancelled.size && cancelled.has(JSON.stringify(question))) throw new Error(CANCELLED);
  const number = ++lastNumber;
  unanswered.set(number, { question, isTakenUp: false });
  return ask(number).finally(() => unanswered.delete(number));
}

export function markTakenUp(number: number): void {
  const entry = unanswered.get(number);
  if (entry) entry.isTakenUp = true;
}

/** Those that only wait their turn are not at fault. */
export function cancelQuestionsInHand(): void {
  for (const { question, isTakenUp } of unanswered.values()) if (isTakenUp) cancelled.add(JSON.stringify(question));
}

useWorkspace.subscribe(({ project }, before) => project !== before.project && cancelled.clear());
useRun.subscribe(({ recording }, { recording: before }) => {
  if (recording?.actions.length !== before?.actions.length || recording?.rules !== before?.rules) cancelled.clear();
});
