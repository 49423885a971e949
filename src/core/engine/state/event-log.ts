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

type StepKind = 'flow-taken' | 'node-completed' | 'node-cancelled';

const PAGE_BITS = 9;
const PAGE = 1 << PAGE_BITS;
const KIND_BITS = 4;
/** Each event adds at most two links to its page. */
const LINK_BITS = PAGE_BITS + 2;
const bitsOf = (word: number, count: number): number => word & ((1 << count) - 1);

/** An event is one word: its kind, its instance and its subject. Pages, so that growing copies nothing. */
class Page {
  readonly words = new Uint32Array(PAGE);
  /** What the numbers in the words stand for. Neighbouring events mostly share their instance and their message. */
  readonly links: unknown[] = [undefined];
  lastSubject = 0;
  lastInstance = 0;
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

  add<Kind extends Exclude<EventKind, StepKind>>(
    code: Code<Kind>,
    subject: Subjects[Kind],
    instance: Instance | undefined,
  ): void {
    const { page } = this;
    const { links } = page;
    if (subject !== undefined && links[page.lastSubject] !== subject) page.lastSubject = links.push(subject) - 1;
    this.write(code, subject === undefined ? 0 : page.lastSubject, instance);
  }

  /** A flow or node is known by its index in the instance's process, which `MOST_ELEMENTS` keeps within the word. */
  addStep<Kind extends StepKind>(code: Code<Kind>, { index }: Subjects[Kind], instance: Instance): void {
    this.write(code, index, instance);
  }

  private write(code: number, subject: number, instance: Instance | undefined): void {
    const { page } = this;
    const { links } = page;
    if (instance !== undefined && links[page.lastInstance] !== instance) page.lastInstance = links.push(instance) - 1;
    const link = instance === undefined ? 0 : page.lastInstance;
    page.words[bitsOf(this.length++, PAGE_BITS)] = (((subject << LINK_BITS) | link) << KIND_BITS) | code;
    if (bitsOf(this.length, PAGE_BITS) === 0) this.pages.push((this.page = new Page()));
  }

  setClock(time: number): void {
    this.ticks.push(this.length);
    this.times.push(time);
  }

  at(position: number): LogEvent {
    const kind = this.kindAt(position);
    const instance = this.instanceAt(position);
    const number = this.wordAt(position) >>> (KIND_BITS + LINK_BITS);
    let subject: unknown;
    if (kind === 'flow-taken') subject = instance!.deployment.process.flows[number];
    else if (kind === 'node-completed' || kind === 'node-cancelled')
      subject = instance!.deployment.process.nodes[number];
    else subject = this.pages[position >> PAGE_BITS]!.links[number];
    return { kind, subject, instance, position } as LogEvent;
  }

  /** For a scan that must not allocate, as is `instanceAt`. */
  kindAt(position: number): EventKind {
    return KINDS[bitsOf(this.wordAt(position), KIND_BITS)]!;
  }

  instanceAt(position: number): Instance | undefined {
    const link = bitsOf(this.wordAt(position) >>> KIND_BITS, LINK_BITS);
    return this.pages[position >> PAGE_BITS]!.links[link] as Instance | undefined;
  }

  private wordAt(position: number): number {
    return this.pages[position >> PAGE_BITS]!.words[bitsOf(position, PAGE_BITS)]!;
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
