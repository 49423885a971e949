// Messages that repeat the id of an earlier one.
import type { Run } from '../state/run.ts';
import { isTaken } from './decision.ts';
import { expiryOf } from './held.ts';
import { carriedBy } from './matcher.ts';
import type { Message } from './message.ts';

const counts = (message: Message): boolean => isTaken(message) || message.state === 'held';

/** To Zeebe an id is unique only together with the correlation key. */
function identityOf(run: Run, message: Message): string {
  const id = message.envelope.id!;
  if (run.rules.repeatedId !== 'duplicate-within-ttl') return id;
  const values = new Set(message.channel.receivers.flatMap((port) => carriedBy(run, port, message, 'all')));
  return JSON.stringify([id, ...Array.from(values, ({ table, text }) => [table.key.id, text])]);
}

export function earlierWithId(run: Run, message: Message): Message | undefined {
  const { repeatedId } = run.rules;
  const { original } = message.envelope;
  if (repeatedId === 'routed') return undefined;
  return message.channel.byId.get(identityOf(run, message))?.find((earlier) => {
    const isCopy = original !== undefined && earlier.envelope.original === original;
    return !isCopy && counts(earlier) && (repeatedId === 'duplicate' || run.clock.now < expiryOf(run, earlier));
  });
}

export function rememberId(run: Run, message: Message): void {
  const { id, original } = message.envelope;
  if (id === undefined || !counts(message) || run.rules.repeatedId === 'routed') return;
  const { byId } = message.channel;
  const identity = identityOf(run, message);
  // Any other message with this id has stopped counting, or this one would have been its duplicate.
  const copies =
    original === undefined ? undefined : byId.get(identity)?.filter((one) => one.envelope.original === original);
  byId.set(identity, [...(copies ?? []), message]);
}
