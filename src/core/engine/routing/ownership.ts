// What a value's held messages do when its owners change. A bad key puts thousands of messages and owners under one
// value, and routing each message again for each owner would then take for ever.
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { wake, wakeAll } from './held.ts';
import type { KeyValue } from './key-table.ts';

/** Up to this many are all routed again, so that their attempts show each change of reason. */
export const SHORT_BACKLOG = 32;

/** Offers a value that a process has let go of to the held messages in turn, until the process owns it again. */
export interface Vacancy {
  readonly value: KeyValue;
  readonly processId: string;
}

const ownersIn = ({ value, processId }: Vacancy, most: number): number =>
  Iterator.from(itemsOf(value.owners))
    .filter(({ scope }) => scope.instance.processId === processId)
    .take(most)
    .toArray().length;

export function ownerCame(run: Run, value: KeyValue, { processId, deployment }: Instance): void {
  const held = value.held!;
  // Only a start event that joins lets a message in to an owner, and a second owner makes that ambiguous.
  const mayJoin = (): boolean => deployment.process.hasJoinKeys && ownersIn({ value, processId }, 3) < 3;
  if (held.size <= SHORT_BACKLOG || mayJoin()) wakeAll(run, held);
}

export function ownerLeft(run: Run, value: KeyValue, { processId }: Instance): void {
  const held = value.held!;
  if (held.size <= SHORT_BACKLOG) return wakeAll(run, held);
  if (ownersIn({ value, processId }, 1)) return;
  // Each learns once that its owner has ended, which makes it stale for a later one.
  for (let message = held.after(held.orphaned); message; message = held.after(message.number)) {
    held.orphaned = message.number;
    wake(run, message);
  }
  if (held.channels.some(({ receivers }) => receivers.some((port) => port.starts || !port.isKeyed))) {
    offerVacancy(run, { value, processId }, 0);
  }
}

export function offerVacancy(run: Run, vacancy: Vacancy, after: number): void {
  const message = ownersIn(vacancy, 1) ? undefined : vacancy.value.held!.after(after);
  if (!message) return;
  message.hold!.vacancies = [...(message.hold!.vacancies ?? []), vacancy];
  wake(run, message);
}
