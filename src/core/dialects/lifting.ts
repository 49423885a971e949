import { noteAt } from '../bpmn/document/notes.ts';
import type { BpmnElement } from '../bpmn/element.ts';
import { allWithin } from '../bpmn/moddle.ts';
import { isNode } from '../bpmn/read-diagram.ts';
import { nameOf, ownMessageOf } from '../bpmn/read/events.ts';
import { readExtensions } from '../bpmn/read/extensions.ts';
import { writeElement } from '../bpmn/write-element.ts';
import type { Expression } from '../expressions/expression.ts';
import { firstFree } from '../first-free.ts';
import {
  type Catalogue,
  type CorrelationKey,
  type CorrelationProperty,
  definitionsOf,
  emptyCatalogue,
  type MessageDefinition,
  unlistedDefinition,
} from '../project/catalogue.ts';
import type { ElementChanges } from '../project/edit.ts';
import type { MessageRef } from '../project/elements.ts';
import type { Problem, Severity } from '../project/problem.ts';
import { isSame } from '../project/same.ts';
import { growingIndex } from './growing-index.ts';

/** An element and the file that it is in. */
export interface Site {
  file: string;
  element: BpmnElement;
}

export interface SourceDiagram {
  file: string;
  definitions: BpmnElement;
  /** Set for a file that this product exported: its elements already say all that they mean. */
  exported?: boolean;
}

type Liftable = Pick<ElementChanges, 'correlations' | 'assignments' | 'payload' | 'reply' | 'conversation'>;

const signatureOf = (properties: string[]): string => JSON.stringify(properties.toSorted());
const findProperty = growingIndex<CorrelationProperty>(({ id }) => id);
const findKey = growingIndex<CorrelationKey>(({ id }) => id);
const findKeyByProperties = growingIndex<CorrelationKey>(({ properties }) => signatureOf(properties));
const findNamedKey = growingIndex<CorrelationKey>(({ name, properties }) => signatureOf(properties) + name);
const findDefinition = growingIndex<MessageDefinition>(({ name }) => name);

/** A project in the making. Dialects change its diagrams in place and add to its catalogue. */
export class Lifting {
  catalogue: Catalogue;
  readonly diagrams: SourceDiagram[] = [];
  /** BPEL, WSDL, schema and other XML files, to be read with `decodeFile` and `parseXml`. */
  readonly sources = new Map<string, string | Uint8Array>();
  /** The sources that something was taken from. The report lists the others as left out. */
  readonly used = new Set<string>();
  readonly notes: Problem[] = [];
  readonly #asRead = new WeakMap<BpmnElement, Liftable>();

  constructor(name: string) {
    this.catalogue = emptyCatalogue(name);
  }

  /** The flow nodes that there may be something to lift from. */
  nodes(): Site[] {
    return this.diagrams.flatMap(({ file, definitions, exported }) =>
      exported
        ? []
        : allWithin(definitions)
            .filter(isNode)
            .map((element) => ({ file, element })),
    );
  }

  note(at: Site | string, severity: Severity, code: string, text: string): void {
    this.notes.push(
      typeof at === 'string' ? { code, severity, file: at, text } : noteAt(at.file, at.element, severity, code, text),
    );
  }

  /** For what a model needs in order to run as it does in its own tool. */
  notLifted(at: Site | string, text: string): void {
    this.note(at, 'warning', 'not-lifted', text);
  }

  propertyWithId(id: string): CorrelationProperty | undefined {
    return findProperty(this.catalogue.properties, id);
  }

  keyWithId(id: string): CorrelationKey | undefined {
    return findKey(this.catalogue.keys, id);
  }

  /** Adds a property, unless the project has one of that id. */
  property(at: Site | string, property: CorrelationProperty): void {
    const known = this.propertyWithId(property.id);
    if (!known) {
      this.catalogue.properties.push(property);
      this.note(at, 'info', 'lifted-property', `Property "${property.name}" (${property.type}).`);
    } else if (known.type !== property.type) {
      this.notLifted(
        at,
        `The property "${known.name}" is ${property.type} here and ${known.type} elsewhere; it stays ${known.type}.`,
      );
    }
  }

  /** The id of the key with this name and these properties, which is added if it is new. */
  key(at: Site | string, key: CorrelationKey): string {
    const { keys } = this.catalogue;
    const known = findNamedKey(keys, signatureOf(key.properties) + key.name);
    if (known) return known.id;
    const id = firstFree(key.id, '_', (name) => this.keyWithId(name) !== undefined);
    keys.push({ ...key, id });
    this.note(at, 'info', 'lifted-key', `Key "${key.name}" of ${key.properties.join(', ')}.`);
    return id;
  }

  /** A key of just these properties, for a tool that has no keys of its own. */
  keyOf(at: Site | string, properties: string[]): string {
    const name = properties.join('+');
    return (
      findKeyByProperties(this.catalogue.keys, signatureOf(properties))?.id ??
      this.key(at, { id: name, name, properties })
    );
  }

  /** Gives a message an alias. False if it already reads the property in another way: then the element needs its own. */
  alias(at: Site | string, { kind, name }: MessageRef, property: string, expression: Expression): boolean {
    const listed = definitionsOf(this.catalogue, kind);
    const definition = findDefinition(listed, name) ?? unlistedDefinition(name);
    const known = definition.aliases.find((alias) => alias.property === property);
    if (known) return isSame(known.expression, expression);
    if (!findDefinition(listed, name)) listed.push(definition);
    if (expression.language === 'xpath') definition.format = 'xml';
    definition.aliases.push({ property, expression });
    this.note(at, 'info', 'lifted-alias', `"${name}" gives ${property} as ${expression.text}`);
    return true;
  }

  /** What the element has so far. */
  read({ file, element }: Site): ReturnType<typeof readExtensions> {
    return readExtensions(element, file);
  }

  /** Writes our extension. What the file itself already said in it wins over anything lifted. */
  write(site: Site, changes: Liftable): void {
    const asRead = this.#asRead.get(site.element) ?? this.read(site);
    this.#asRead.set(site.element, asRead);
    const isUnsaid = (field: string): boolean => [asRead[field as keyof Liftable] ?? []].flat().length === 0;
    writeElement(site.element, Object.fromEntries(Object.entries(changes).filter(([field]) => isUnsaid(field))));
  }
}

export const hasProperties = ({ properties }: CorrelationKey, wanted: string[]): boolean =>
  signatureOf(properties) === signatureOf(wanted);

/** The `bpmn:message` that a node sends or receives. */
export function messageAt(element: BpmnElement): { root: BpmnElement; message: MessageRef } | undefined {
  const root = ownMessageOf(element);
  return root && { root, message: { kind: 'message', name: nameOf(root)! } };
}

export const isReceiver = ({ $type, runsAs }: BpmnElement): boolean =>
  runsAs === 'receiveTask' || /ReceiveTask|StartEvent|CatchEvent|BoundaryEvent/.test($type);

export const startsProcess = ({ $type, $parent, instantiate }: BpmnElement): boolean =>
  instantiate === true || ($type === 'bpmn:StartEvent' && $parent?.$type === 'bpmn:Process');
