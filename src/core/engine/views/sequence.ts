import type { Message, MessageState } from '../routing/message.ts';
import { sizeOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Filter, Range } from './listing.ts';
import { keysCarriedBy, messagePage } from './messages.ts';

/** One routing of a message. One that is held and then delivered has two. */
export interface Arrow {
  number: number;
  name: string;
  /** The values of its first key. */
  value: string | undefined;
  state: MessageState;
  /** Instances by name. Without `from` it came from the outside; without `to` it reached no instance. */
  from: string | undefined;
  to: string | undefined;
}

export interface Sequence {
  /** In order of first appearance. */
  instances: string[];
  /** In the order of routing. */
  arrows: Arrow[];
}

/** A broadcast to thousands would be a diagram that nobody can read. */
const ARROWS_PER_MESSAGE = 12;

/** Of the messages with these numbers; of all without them. */
export function sequenceOf(run: Run, numbers?: readonly number[]): Sequence {
  const messages = numbers?.flatMap((number) => run.messages[number - 1] ?? []) ?? run.messages;
  const routings: { position: number; arrow: Arrow }[] = [];
  const add = (position: number, message: Message, state: MessageState, to?: string): void => {
    const { number, channel, envelope } = message;
    const [value, from] = [keysCarriedBy(run, message)[0]?.text, envelope.sender?.scope.instance.name];
    routings.push({ position, arrow: { number, name: channel.name, value, state, from, to } });
  };

  const toFind = new Map<Message, number>();
  for (const message of messages) {
    const [stall] = message.hold?.attempts ?? [];
    if (stall) add(stall.position, message, stall.outcome.state);
    if (message.state === 'pending') add(run.log.length, message, 'pending');
    else if (message.state !== stall?.outcome.state) {
      toFind.set(message, Math.min(ARROWS_PER_MESSAGE, sizeOf(message.receivers) || 1));
    }
  }
  const first = messages.reduce((least, { position }) => Math.min(least, position), run.log.length);
  for (let position = first; toFind.size && position < run.log.length; position++) {
    const { kind, subject, instance } = run.log.at(position);
    if (kind !== 'message-received' && (kind !== 'message-closed' || subject.receivers)) continue;
    const left = toFind.get(subject);
    if (!left) continue;
    add(position, subject, subject.state, instance?.name);
    if (left > 1) toFind.set(subject, left - 1);
    else toFind.delete(subject);
  }

  const arrows = routings.sort((a, b) => a.position - b.position).map(({ arrow }) => arrow);
  const names = arrows.flatMap(({ from, to }) => [from, to]).filter((name) => name !== undefined);
  return { instances: [...new Set(names)], arrows };
}

/** The range counts back from the newest message. */
export function sequencePage(run: Run, filter: Filter, range: Range): Sequence & { total: number } {
  const { total, rows } = messagePage(run, filter, range);
  return { total, ...sequenceOf(run, rows.map(({ number }) => number).reverse()) };
}
