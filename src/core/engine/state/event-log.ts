import type { Flow, Node } from '../model/node.ts';
import type { Holding } from '../routing/key-table.ts';
import type { Attempt, Message } from '../routing/message.ts';
import type { Finding } from './findings.ts';
import type { Incident } from './incident.ts';
import type { Instance } from './scope.ts';

/** Each kind of event, and what it is about. */
interface Subjects {
  'instance-started': undefined;
  'instance-completed': undefined;
  'instance-terminated': undefined;
  'flow-taken': Flow;
  'node-completed': Node;
  'node-cancelled': Node;
  'key-set': Holding;
  /** With the sender's instance, if there is one. */
  'message-sent': Message;
  /** Routing left the message held or ambiguous, for a new reason. */
  'message-stalled': Attempt;
  /** Once per receiver, for a message that is delivered or starts an instance. */
  'message-received': Message;
  /** The message has ended without a receiver. */
  'message-closed': Message;
  'incident-raised': Incident;
  'incident-resolved': Incident;
  found: Finding;
  'model-updated': undefined;
}

export type EventKind = keyof Subjects;
export type LogEvent = {
  [Kind in EventKind]: { kind: Kind; subject: Subjects[Kind]; instance: Instance | undefined; position: number };
}[EventKind];

const KINDS: readonly EventKind[] = [
  'instance-started',
  'instance-completed',
  'instance-terminated',
  'flow-taken',
  'node-completed',
  'node-cancelled',
  'key-set',
  'message-sent',
  'message-stalled',
  'message-received',
  'message-closed',
  'incident-raised',
  'incident-resolved',
  'found',
  'model-updated',
];

declare const kindOfCode: unique symbol;
type Code<Kind extends EventKind> = number & { readonly [kindOfCode]: Kind };

/** The kinds as the small numbers that the log stores. */
export const EVENT = Object.fromEntries(KINDS.map((kind, code) => [kind, code])) as { [Kind in EventKind]: Code<Kind> };

const PAGE_BITS = 9;
const PAGE = 1 << PAGE_BITS;

/** Columns, not an object per event, and pages, so that growing copies nothing. */
class Page {
  readonly kinds = new Uint8Array(PAGE);
  // oxlint-disable-next-line unicorn/no-new-array -- filling it first would double the cost of a short run
  readonly links = new Array<unknown>(2 * PAGE);
}

/** Everything that has happened, in order. */
export class EventLog {
  length = 0;
  private page = new Page();
  private readonly pages = [this.page];
  /** The clock showed `times[i]` from the event at `ticks[i]` on. */
  private readonly ticks = [0];
  private readonly times: number[];

  constructor(start: number) {
    this.times = [start];
  }

  add<Kind extends EventKind>(code: Code<Kind>, subject: Subjects[Kind], instance: Instance | undefined): void {
    const at = this.length++ & (PAGE - 1);
    const { kinds, links } = this.page;
    kinds[at] = code;
    links[2 * at] = subject;
    links[2 * at + 1] = instance;
    if (at === PAGE - 1) this.pages.push((this.page = new Page()));
  }

  setClock(time: number): void {
    this.ticks.push(this.length);
    this.times.push(time);
  }

  at(position: number): LogEvent {
    const { kinds, links } = this.pages[position >> PAGE_BITS]!;
    const at = position & (PAGE - 1);
    return { kind: KINDS[kinds[at]!], subject: links[2 * at], instance: links[2 * at + 1], position } as LogEvent;
  }

  /** For a scan that must not allocate. */
  instanceAt(position: number): Instance | undefined {
    return this.pages[position >> PAGE_BITS]!.links[2 * (position & (PAGE - 1)) + 1] as Instance | undefined;
  }

  *since(position: number): Generator<LogEvent> {
    for (let at = position; at < this.length; at++) yield this.at(at);
  }

  timeAt(position: number): number {
    let [low, high] = [0, this.ticks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.ticks[middle]! <= position) low = middle;
      else high = middle - 1;
    }
    return this.times[low]!;
  }
}
