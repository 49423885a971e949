import type { PayloadFormat } from '../../values/payload.ts';
import { type Context, EMPTY, type Value } from '../../values/value.ts';
import type { Node } from '../model/node.ts';
import type { Few } from '../state/few.ts';
import type { Instance } from '../state/scope.ts';
import type { Received, Token } from '../state/token.ts';
import type { Address } from './conversations.ts';
import type { KeyReader, Reading } from './key-reader.ts';
import type { Vacancy } from './ownership.ts';
import type { Channel, Port } from './port.ts';
import type { Wait } from './wait.ts';

/** `pending` lasts from sending to routing, and shows only while a run is paused. */
export const MESSAGE_STATES = [
  'started',
  'delivered',
  'held',
  'expired',
  'duplicate',
  'ambiguous',
  'invalid',
  'sent',
  'rejected',
  'dropped',
  'pending',
] as const;
export type MessageState = (typeof MESSAGE_STATES)[number];

export type Reason =
  | 'repeated-id'
  | 'no-receiver'
  | 'malformed'
  | 'unknown-id'
  | 'wrong-type'
  | 'missing-value'
  | 'several-matches'
  | 'keys-disagree'
  | 'not-waiting-yet'
  | 'owner-ended'
  | 'no-match';

export interface Sender extends Address {
  readonly node: Node;
  /** The token that rests until its signal has been routed. */
  readonly thrower: Token | undefined;
}

/** What most messages do without. Those that have none of it share one envelope. */
export interface Envelope {
  readonly format: PayloadFormat;
  readonly headers: Context;
  readonly id: string | undefined;
  /** An ISO 8601 duration: the sender's, else the message's. */
  readonly ttl: string | undefined;
  /** More than one only when an e-mail's subject has several. */
  readonly correlationIds: readonly string[] | undefined;
  readonly sender: Sender | undefined;
  /** The only processes that may receive it; `undefined` for all. */
  readonly processes: readonly string[] | undefined;
  /** The number of the first of its copies. */
  readonly original: number | undefined;
  /** Why its XML or mail cannot be read. */
  readonly malformed: string | undefined;
}

export const PLAIN_ENVELOPE: Envelope = {
  format: 'json',
  headers: EMPTY,
  id: undefined,
  ttl: undefined,
  correlationIds: undefined,
  sender: undefined,
  processes: undefined,
  original: undefined,
  malformed: undefined,
};

/** An element of an instance that took a message. */
export interface Receiver {
  readonly instance: Instance;
  readonly port: Port;
}

/** A routing that left the message held or ambiguous. */
export interface Attempt {
  readonly message: Message;
  readonly outcome: Outcome;
  /** In the event log, which also gives its time. */
  readonly position: number;
  /** For an ambiguous message, the first of those that matched. A start event has no instance. */
  readonly candidates: readonly { instance: Instance | undefined; port: Port }[];
}

/** What is kept about a message that has been held or ambiguous. */
export class Hold {
  attempts: readonly Attempt[] = [];
  readonly readings = new Readings();
  expires = Infinity;
  queued = false;
  /** The waits that asked for it to be routed again, and that look further if it goes elsewhere. */
  offers: Few<Wait> = undefined;
  /** To be offered to the next held message once this one has been routed. */
  vacancies: readonly Vacancy[] | undefined = undefined;
}

/** A short list: a message seldom has more than one or two readers. */
class Readings {
  private entries: readonly (KeyReader | Reading)[] = [];

  get(reader: KeyReader): Reading | undefined {
    const at = this.entries.indexOf(reader);
    return at < 0 ? undefined : (this.entries[at + 1] as Reading);
  }

  set(reader: KeyReader, reading: Reading): void {
    this.entries = this.entries.concat(reader, reading);
  }
}

/** A message, a copy of one, or a signal. */
export class Message {
  /** From 1, in the order sent. */
  readonly number: number;
  readonly channel: Channel;
  readonly payload: Value;
  readonly envelope: Envelope;
  /** Of its sending, in the event log. */
  readonly position: number;
  outcome: Outcome = PENDING;
  receivers: Few<Receiver> = undefined;
  hold: Hold | undefined = undefined;

  constructor(number: number, channel: Channel, payload: Value, envelope: Envelope, position: number) {
    this.number = number;
    this.channel = channel;
    this.payload = payload;
    this.envelope = envelope;
    this.position = position;
  }

  get headers(): Context {
    return this.envelope.headers;
  }

  get state(): MessageState {
    return this.outcome.state;
  }
}

export interface Outcome {
  readonly state: MessageState;
  /** The row of the routing table that decided; 0 for what precedes the table, and for the user's choice. */
  readonly rule: number;
  readonly reason?: Reason | undefined;
}

const PENDING: Outcome = { state: 'pending', rule: 0, reason: undefined };

/** A message as the element that takes it sees it. */
export class Receipt implements Received, Receiver {
  readonly message: Message;
  readonly instance: Instance;
  readonly port: Port;

  constructor(message: Message, instance: Instance, port: Port) {
    this.message = message;
    this.instance = instance;
    this.port = port;
  }

  get payload(): Value {
    return this.message.payload;
  }

  get headers(): Context {
    return this.message.headers;
  }

  get merges(): boolean {
    return this.message.envelope.format === 'json';
  }
}
