import type { MessageDefinition, MessageKind } from '../../project/catalogue.ts';
import type { CorrelationMode } from '../../project/diagram.ts';
import type { Node } from '../model/node.ts';
import { Backlog } from './backlog.ts';
import type { KeyReader } from './key-reader.ts';
import type { KeyTable, KeyValue } from './key-table.ts';
import type { Message } from './message.ts';
import type { Wait } from './wait.ts';

/** What one element does with one key. */
export interface KeyUse {
  readonly table: KeyTable;
  readonly mode: CorrelationMode;
  readonly processScope: boolean;
  readonly aliases: KeyReader;
  /** The instance's side of a `data` key. */
  readonly bindings: KeyReader | undefined;
}

/** All that a run has under one message's or signal's name. */
export class Channel {
  readonly kind: MessageKind;
  definition: MessageDefinition;
  receivers: Port[] = [];
  /** The messages that count against a repeat of their id. */
  readonly byId = new Map<string, Message[]>();
  heldCount = 0;
  /** Held messages that any wait without conditions might take. */
  readonly loose = new Backlog();

  constructor(kind: MessageKind, definition: MessageDefinition) {
    this.kind = kind;
    this.definition = definition;
  }

  get name(): string {
    return this.definition.name;
  }
}

/** An element's sending or receiving of one message, under one version of the catalogue. */
export class Port {
  readonly node: Node;
  readonly channel: Channel;
  readonly uses: readonly KeyUse[];
  /** Whether it starts its process. */
  readonly starts: boolean;
  /** Whether it has a `match` or `data` key, which each of its waits then has as a condition. */
  readonly isKeyed: boolean;
  readonly initiates: boolean;
  readonly conversation: string;
  /** Its open waits that have no conditions. */
  readonly unconditioned = new Set<Wait>();
  /** Its own waits under each value that very many share, with other elements' too. Made when a message first asks. */
  readonly crowds = new Map<KeyValue, Set<Wait>>();
  /** Dormant ones included. */
  openWaits = 0;
  /** V8 forgets a class's layout when its last object dies, and drops all code that was optimised for it. */
  newest: Wait | undefined = undefined;
  /** Once an edit has replaced it, it is a receiver only while this is true. */
  stillNeeded: (() => boolean) | undefined = undefined;

  constructor(node: Node, channel: Channel, uses: readonly KeyUse[]) {
    this.node = node;
    this.channel = channel;
    this.uses = uses;
    this.starts = node.process.body.starts.some((start) => start.id === node.id);
    this.isKeyed = uses.some(isCondition);
    this.initiates = !uses.every(isCondition);
    this.conversation = node.element.conversation ?? '';
  }

  get processId(): string {
    return this.node.process.id;
  }
}

export const isCondition = ({ mode }: KeyUse): boolean => mode === 'match' || mode === 'data';

export const isCurrent = (port: Port): boolean => port.stillNeeded?.() ?? true;
