// Instances affect each other only through messages. So two groups of steps give the same results in any order
// unless one sends a message that could find something which the other has.
import { partnersOf } from '../../engine/routing/conversations.ts';
import { isCarried } from '../../engine/routing/key-reader.ts';
import type { KeyValue } from '../../engine/routing/key-table.ts';
import { carriedBy, receiversOf } from '../../engine/routing/matcher.ts';
import type { Message } from '../../engine/routing/message.ts';
import { type Channel, isCondition, type Port } from '../../engine/routing/port.ts';
import type { Run } from '../../engine/state/run.ts';

const nameOfValue = ({ table, text }: KeyValue): string => `key ${table.key.id} ${text}`;
const nameOfChannel = ({ kind, name }: Channel): string => `${kind} ${name}`;

export class Footprint {
  /** Key values, message ids, and the names of messages for which it has waited without conditions. */
  private readonly has = new Set<string>();
  /** For each way in which one of its messages is routed, what another group must have, all of it, to play a part. */
  private readonly seeks = new Map<string, string[]>();

  touches(other: Footprint): boolean {
    return this.finds(other) || other.finds(this);
  }

  /** After each move. `sent` is the number of messages before it. */
  noteMove(run: Run, sent: number): void {
    for (let at = sent; at < run.messages.length; at++) {
      const message = run.messages[at]!;
      for (const names of soughtBy(run, message)) this.seeks.set(names.join('\n'), names);
      if (message.envelope.id === undefined || run.rules.repeatedId === 'routed') continue;
      const id = `id ${message.channel.name} ${message.envelope.id}`;
      this.has.add(id);
      this.seeks.set(id, [id]);
    }
    for (const channel of run.switchboard.allChannels()) {
      if (channel.receivers.some(({ unconditioned }) => unconditioned.size)) this.has.add(nameOfChannel(channel));
    }
  }

  /** Before a run is dropped. Its tables keep every value that was ever read, owned or waited for. */
  noteRun({ switchboard }: Run): void {
    for (const { values } of switchboard.tables.values())
      for (const value of values.values()) this.has.add(nameOfValue(value));
  }

  private finds({ has }: Footprint): boolean {
    return this.seeks.values().some((names) => names.every((name) => has.has(name)));
  }
}

function* soughtBy(run: Run, message: Message): Generator<string[]> {
  const { channel, envelope } = message;
  if (envelope.correlationIds) return;
  const ports = receiversOf(message);
  const asksForOwners = ({ isKeyed, starts, uses }: Port): boolean =>
    (starts || !isKeyed) &&
    (ports.length > 1 || run.rules.ownedStart === 'held' || uses.some(({ mode }) => mode === 'join'));
  if (ports.some(asksForOwners)) {
    for (const port of ports) yield* carriedBy(run, port, message, 'ownable').map((value) => [nameOfValue(value)]);
  }
  for (const port of ports.filter(({ starts }) => !starts)) {
    const values = port.uses
      .filter(isCondition)
      .map(({ aliases }) => aliases.readMessage(run, message))
      .filter(isCarried);
    if (values.length) yield values.map(nameOfValue);
    const isReply = envelope.sender && channel.kind === 'message' && partnersOf(envelope.sender, port.processId, 'any');
    if (!port.isKeyed && !isReply) yield [nameOfChannel(channel)];
  }
}
