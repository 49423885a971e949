import type { CorrelationKey, CorrelationProperty } from '../../project/catalogue.ts';
import type { Node } from '../model/node.ts';
import type { Few } from '../state/few.ts';
import type { Instance, Scope } from '../state/scope.ts';
import type { Backlog } from './backlog.ts';
import type { Wait } from './wait.ts';

/**
 * One value of one key, with all that a run knows under it. Equal values are the same object, so a message finds its
 * waits and owners with a single look-up, and comparing two values is `===`.
 */
export class KeyValue {
  readonly table: KeyTable;
  readonly text: string;
  owners: Few<Holding> = undefined;
  /** The last owner that has ended, per process. */
  ended: Few<Holding> = undefined;
  waits: Few<Wait> = undefined;
  held: Backlog | undefined = undefined;
  /** For a `data` key, which has no owner: the instance that last stopped waiting for it. */
  lastWaiter: Instance | undefined = undefined;

  constructor(table: KeyTable, text: string) {
    this.table = table;
    this.text = text;
  }

  /** Each property's value, in the key's order. */
  get parts(): string[] {
    return this.table.properties.length === 1 ? [this.text] : (JSON.parse(this.text) as string[]);
  }

  /** For people: `Invoice = "A-1042", 7`. */
  toString(): string {
    const { key, properties } = this.table;
    const parts = this.parts.map((part, at) => (properties[at]!.type === 'string' ? JSON.stringify(part) : part));
    return `${key.name} = ${parts.join(', ')}`;
  }
}

/** A scope's ownership of a value. */
export class Holding {
  readonly value: KeyValue;
  readonly scope: Scope;
  /** The element that initiated it. */
  readonly node: Node;
  /** The scope's previous holding. */
  readonly next: Holding | undefined;

  constructor(value: KeyValue, scope: Scope, node: Node) {
    this.value = value;
    this.scope = scope;
    this.node = node;
    this.next = scope.holdings;
  }
}

/** The values of one key. An edit of its properties or their types makes a new table. */
export class KeyTable {
  key: CorrelationKey;
  properties: readonly CorrelationProperty[];
  /** In order of first appearance; none is ever removed. */
  readonly values = new Map<string, KeyValue>();

  constructor(key: CorrelationKey, properties: readonly CorrelationProperty[]) {
    this.key = key;
    this.properties = properties;
  }

  /** Several parts are written as JSON, so that no two lists of parts give the same text. */
  ofParts(parts: readonly string[]): KeyValue {
    return this.ofText(parts.length === 1 ? parts[0]! : JSON.stringify(parts));
  }

  ofText(text: string): KeyValue {
    let value = this.values.get(text);
    if (!value) this.values.set(text, (value = new KeyValue(this, text)));
    return value;
  }
}

/** Look-ups go outward. */
export function findHolding(from: Scope, table: KeyTable): Holding | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    for (let holding = scope.holdings; holding; holding = holding.next) {
      if (holding.value.table === table) return holding;
    }
  }
  return undefined;
}

/** Oldest first. */
export function holdingsOf(scope: Scope): Holding[] {
  const holdings: Holding[] = [];
  for (let holding = scope.holdings; holding; holding = holding.next) holdings.push(holding);
  return holdings.reverse();
}
