import type { BpmnElement } from '../element.ts';
import { type Namespaces, namespacesWithin, NO_NAMESPACES, type XmlElement, type XmlNode } from '../xml/tree.ts';

/** What a file says about an element beyond what the model can hold. The writer puts it all back. */
export interface Origin {
  xml: XmlElement;
  /** Comments before the element, and for the root also those after it. */
  before?: XmlNode[];
  after?: XmlNode[];
  /** Children that the model has no place for, by the property that they follow ('' for none). */
  keptChildren?: Map<string, XmlNode[]>;
  /** Attributes that the model could not take, such as a reference into another file, by property. */
  keptAttributes?: Map<string, string>;
  /** The child elements that properties of plain text were read from. */
  textElements?: Map<string, XmlElement>;
}

/** Like a `WeakMap`, but kept on the elements: with an entry for each, a `WeakMap` doubles the time to read a file. */
class Annotation<Value> {
  readonly #key = Symbol();

  get(element: BpmnElement): Value | undefined {
    return (element as Annotated<Value>)[this.#key];
  }

  set(element: BpmnElement, value: Value): void {
    (element as Annotated<Value>)[this.#key] = value;
  }
}
type Annotated<Value> = BpmnElement & Record<symbol, Value | undefined>;

export const origins = new Annotation<Origin>();

/** The line in the text that was last read or written. */
export const lines = new Annotation<number>();

export function keepChild(origin: Origin, after: string, node: XmlNode): void {
  origin.keptChildren ??= new Map();
  if (!origin.keptChildren.get(after)?.push(node)) origin.keptChildren.set(after, [node]);
}

export function keepAttribute(origin: Origin, property: string, value: string): void {
  (origin.keptAttributes ??= new Map<string, string>()).set(property, value);
}

export function namespacesAt(element: BpmnElement | undefined): Namespaces {
  return element
    ? namespacesWithin(namespacesAt(element.$parent), Object.entries(element.$attrs ?? {}))
    : NO_NAMESPACES;
}

/** Wraps another vendor's XML as a value for `parent`, which is an `extensionElements`. */
export function foreignElement(parent: BpmnElement, xml: XmlElement): BpmnElement {
  const element = parent.$model.createAny(xml.name, xml.uri);
  element.$parent = parent;
  origins.set(element, { xml });
  return element;
}

/** The element's extensions in another vendor's namespace, as XML. */
export function foreignExtensionsOf(element: BpmnElement | undefined, uri: string, local?: string): XmlElement[] {
  return (element?.extensionElements?.values ?? []).flatMap((value) => {
    const xml = origins.get(value)?.xml;
    return xml?.uri === uri && (local === undefined || xml.local === local) ? [xml] : [];
  });
}
