// Messages that repeat the id of an earlier one.
import type { Run } from '../state/run.ts';
import { isTaken } from './decision.ts';
import { expiryOf } from './held.ts';
import type { Message } from './message.ts';

const counts = (message: Message): boolean => isTaken(message) || message.state === 'held';

export function earlierWithId(run: Run, { channel, envelope }: Message): Message | undefined {
  const { repeatedId } = run.rules;
  if (repeatedId === 'routed') return undefined;
  return channel.byId.get(envelope.id!)?.find((earlier) => {
    const isCopy = envelope.original !== undefined && earlier.envelope.original === envelope.original;
    return !isCopy && counts(earlier) && (repeatedId === 'duplicate' || run.clock.now < expiryOf(run, earlier));
  });
}

export function rememberId(run: Run, message: Message): void {
  const { id, original } = message.envelope;
  if (id === undefined || !counts(message) || run.rules.repeatedId === 'routed') return;
  const { byId } = message.channel;
  // Any other message with this id has stopped counting, or this one would have been its duplicate.
  const copies =
    original === undefined ? [] : (byId.get(id)?.filter((one) => one.envelope.original === original) ?? []);
  byId.set(id, [...copies, message]);
}
