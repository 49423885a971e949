import type { Expression } from '../expressions/expression.ts';
import type { PayloadFormat } from '../values/payload.ts';
import type { PropertyType } from '../values/property-type.ts';
import type { Context } from '../values/value.ts';

export interface Extensible {
  /** Fields of the file that this release does not know. They are saved again as they came. */
  extra?: Context;
}

/** What is project-wide: `project.json`, with its defaults filled in. */
export interface Catalogue extends Extensible {
  name: string;
  properties: CorrelationProperty[];
  keys: CorrelationKey[];
  messages: MessageDefinition[];
  signals: MessageDefinition[];
  /** Named conversations, so that one can exist before an element uses it. */
  conversations: string[];
}

export interface CorrelationProperty extends Extensible {
  id: string;
  name: string;
  type: PropertyType;
  /** The imported file that defined it. */
  origin?: string;
}

export interface CorrelationKey extends Extensible {
  id: string;
  name: string;
  /** Property ids, in order. */
  properties: string[];
  origin?: string;
}

export const DELIVERIES = ['one', 'each-process', 'all'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export type MessageKind = 'message' | 'signal';

/** A signal has the same shape, but `delivery` and `ttl` play no part in its routing. */
export interface MessageDefinition extends Extensible {
  name: string;
  format: PayloadFormat;
  delivery: Delivery;
  /** An ISO 8601 duration; unlimited without it. */
  ttl?: string;
  aliases: Alias[];
  /** Payloads as text, in the message's format. */
  samples: string[];
  /** Transport headers that go with the samples. */
  sampleHeaders?: Record<string, string>;
  origin?: string;
}

/** How one property is read from a message. */
export interface Alias {
  property: string;
  expression: Expression;
}

export function emptyCatalogue(name: string): Catalogue {
  return { name, properties: [], keys: [], messages: [], signals: [], conversations: [] };
}

export function definitionsOf(catalogue: Catalogue, kind: MessageKind): MessageDefinition[] {
  return kind === 'message' ? catalogue.messages : catalogue.signals;
}

/** A message that is not listed has the defaults and no aliases. */
export const unlistedDefinition = (name: string): MessageDefinition => ({
  name,
  format: 'json',
  delivery: 'one',
  aliases: [],
  samples: [],
});

export function definitionOf(catalogue: Catalogue, kind: MessageKind, name: string): MessageDefinition {
  const listed = definitionsOf(catalogue, kind).find((definition) => definition.name === name);
  return listed ?? unlistedDefinition(name);
}
