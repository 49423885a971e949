import type { Expression } from '../../expressions/expression.ts';
import { type Catalogue, definitionOf, type MessageKind } from '../../project/catalogue.ts';
import type { Correlation } from '../../project/diagram.ts';
import { aliasOf, type MessageRef } from '../../project/elements.ts';
import { formulaOf } from '../model/formula.ts';
import type { Node } from '../model/node.ts';
import { KeyReader } from './key-reader.ts';
import { KeyTable } from './key-table.ts';
import { Channel, type KeyUse, Port } from './port.ts';
import type { RuleSet } from './rule-sets.ts';

export interface ServiceKeys {
  readonly input: readonly KeyUse[];
  readonly output: readonly KeyUse[];
}

/** Connects the diagrams' elements to the catalogue's messages and keys, for one run. */
export class Switchboard {
  readonly channels: Record<MessageKind, Map<string, Channel>> = { message: new Map(), signal: new Map() };
  /** By the key's id, properties and types. */
  readonly tables = new Map<string, KeyTable>();
  private readonly rules: RuleSet;
  private catalogue: Catalogue;
  private ports = new Map<Node, readonly (Port | undefined)[]>();
  private services = new Map<Node, ServiceKeys>();
  /** Elements that read a key in the same way share a reader, so that a message is read once. */
  private readers = new Map<KeyTable, KeyReader[]>();

  constructor(rules: RuleSet, catalogue: Catalogue) {
    this.rules = rules;
    this.catalogue = catalogue;
  }

  /** From here on elements get new ports. Open waits keep theirs. */
  setCatalogue(catalogue: Catalogue): void {
    this.catalogue = catalogue;
    this.ports = new Map();
    this.services = new Map();
    this.readers = new Map();
    for (const channel of this.allChannels()) channel.definition = this.definitionOf(channel.kind, channel.name);
  }

  allChannels(): Channel[] {
    return [...this.channels.message.values(), ...this.channels.signal.values()];
  }

  channelOf(kind: MessageKind, name: string): Channel {
    return this.channels[kind].getOrInsertComputed(name, () => new Channel(kind, this.definitionOf(kind, name)));
  }

  /** By the position of the event definition; `undefined` where that names no message or signal. */
  portsOf(node: Node): readonly (Port | undefined)[] {
    let ports = this.ports.get(node);
    if (ports) return ports;
    const { events, correlations } = node.element;
    ports = events.map((event) => {
      if ((event.kind !== 'message' && event.kind !== 'signal') || event.name === undefined) return undefined;
      const message = { kind: event.kind, name: event.name };
      const uses = correlations.map((correlation) => this.useOf(correlation, message));
      return new Port(node, this.channelOf(event.kind, event.name), uses);
    });
    this.ports.set(node, ports);
    return ports;
  }

  serviceKeysOf(node: Node): ServiceKeys {
    return this.services.getOrInsertComputed(node, () => {
      const { correlations } = node.element;
      const onReply = (correlation: Correlation): Correlation =>
        correlation.on === 'both' && correlation.mode !== 'data' ? { ...correlation, mode: 'match' } : correlation;
      return {
        input: correlations.filter(({ on }) => on !== 'output').map((correlation) => this.useOf(correlation)),
        output: correlations.filter(({ on = 'input' }) => on !== 'input').map((one) => this.useOf(onReply(one))),
      };
    });
  }

  /** A key that the catalogue lacks, or one of whose properties it lacks, has a table without properties. */
  tableOf(id: string): KeyTable {
    const { keys, properties: known } = this.catalogue;
    const key = keys.find((candidate) => candidate.id === id) ?? { id, name: id, properties: [] };
    const found = key.properties.flatMap((property) => known.find((candidate) => candidate.id === property) ?? []);
    const properties = found.length === key.properties.length ? found : [];
    const shape = JSON.stringify([id, ...properties.flatMap((property) => [property.id, property.type])]);
    const table = this.tables.getOrInsertComputed(shape, () => new KeyTable(key, properties));
    table.key = key;
    table.properties = properties;
    return table;
  }

  private definitionOf(kind: MessageKind, name: string): Channel['definition'] {
    const definition = definitionOf(this.catalogue, kind, name);
    const projectWide =
      this.rules.multicast === 'project-wide' && this.catalogue.messages.some(({ delivery }) => delivery === 'all');
    return projectWide && definition.delivery === 'one' ? { ...definition, delivery: 'all' } : definition;
  }

  private useOf(correlation: Correlation, message?: MessageRef): KeyUse {
    const { key, mode, scope, bindings } = correlation;
    const table = this.tableOf(key);
    const binding = (id: string): Expression | undefined =>
      bindings.find(({ property }) => property === id)?.expression;
    return {
      table,
      mode,
      processScope: scope === 'process',
      aliases: this.readerOf(table, (id) => aliasOf(this.catalogue, message, correlation, id)),
      bindings: mode === 'data' ? this.readerOf(table, binding) : undefined,
    };
  }

  private readerOf(table: KeyTable, expressionOf: (property: string) => Expression | undefined): KeyReader {
    const formulas = table.properties.map(({ id }) => expressionOf(id)).map((found) => found && formulaOf(found));
    const readers = this.readers.getOrInsertComputed(table, () => []);
    const known = readers.find((reader) => reader.formulas.every((formula, at) => formula === formulas[at]));
    return known ?? readers[readers.push(new KeyReader(table, formulas)) - 1]!;
  }
}
