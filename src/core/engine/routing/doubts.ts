// Deliveries that are right by the keys and still suspect.
import { itemsOf, sizeOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import type { Decision } from './decision.ts';
import { findHolding, type KeyValue } from './key-table.ts';
import type { Message } from './message.ts';
import type { Wait } from './wait.ts';

export const nameOf = ({ channel, number }: Message): string => `${channel.name} (message ${number})`;

export function noteDoubts(run: Run, message: Message, { waits, arbitrary }: Decision): void {
  const wait = waits.length ? waits[0] : undefined;
  if (message.state === 'held') noteHold(run, message, wait);
  if (!wait) return;
  const { kind, definition } = message.channel;
  const isForOne = kind === 'message' && definition.delivery !== 'all' && !message.envelope.correlationIds;
  const rival = isForOne && waits.length === 1 ? rivalOwner(run, wait, message) : undefined;
  if (rival || arbitrary) noteArbitrary(run, message, wait, rival);
}

function noteHold(run: Run, message: Message, wait: Wait | undefined): void {
  const instance = wait?.scope.instance;
  run.find(
    'needed-hold',
    () => `${nameOf(message)} came early and was held. Several engines would have lost it.`,
    instance,
  );
  if (instance && message.hold!.attempts.some(({ outcome }) => outcome.reason === 'owner-ended')) {
    const describe = (): string =>
      `${nameOf(message)} was left over from an owner that ended, and reached ${instance.name}.`;
    run.find('stale-message', describe, instance, wait.node);
  }
}

function noteArbitrary(
  run: Run,
  message: Message,
  { scope: { instance }, node }: Wait,
  rival: Instance | undefined,
): void {
  const other = rival ? `${rival.name} owns the same value` : 'other waits matched too';
  run.find('arbitrary-receiver', () => `${nameOf(message)} reached ${instance.name}, but ${other}.`, instance, node);
}

/** Another live instance of the process that owns every value by which the message found this wait. */
function rivalOwner(run: Run, wait: Wait, message: Message): Instance | undefined {
  const { uses } = wait.port;
  let used: KeyValue[] | undefined;
  for (let at = 0; at < uses.length; at++) {
    const value = wait.demandAt(at);
    if (!value || uses[at]!.mode === 'data' || uses[at]!.aliases.readMessage(run, message) !== value) continue;
    if (sizeOf(value.owners) < 2) return undefined;
    (used ??= []).push(value);
  }
  return used && ownerOfAll(used, wait.scope.instance);
}

function ownerOfAll(used: KeyValue[], besides: Instance): Instance | undefined {
  const rarest = used.reduce((a, b) => (sizeOf(b.owners) < sizeOf(a.owners) ? b : a));
  for (const { scope } of itemsOf(rarest.owners)) {
    const { instance } = scope;
    if (instance === besides || instance.processId !== besides.processId) continue;
    if (used.every((value) => findHolding(scope, value.table)?.value === value)) return instance;
  }
  return undefined;
}
