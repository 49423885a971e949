import type { BpmnElement, Property } from '../element.ts';
import { valueOf } from '../moddle.ts';
import { printXml } from '../xml/print.ts';
import {
  declarationOf,
  isDeclaration,
  type Namespaces,
  NO_NAMESPACES,
  prefixOf,
  textOf,
  type XmlElement,
  type XmlNode,
  XSI,
} from '../xml/tree.ts';
import { lines, type Origin, origins } from './origin.ts';
import {
  attributeProperties,
  childProperties,
  isNamedAfterProperty,
  isText,
  tagOfProperty,
  tagOfType,
} from './spelling.ts';

/** Writes bpmn-moddle's objects together with all that their `Origin` kept. */
export function writeElements(definitions: BpmnElement): string {
  const moddle = definitions.$model;
  const declared = new Map(Object.entries(definitions.$attrs ?? {}).filter(([name]) => isDeclaration(name)));
  const prefixes = new Map([...declared].toReversed().map(([name, uri]) => [uri, name.slice(6)]));
  const written: [BpmnElement, XmlElement][] = [];

  /** Uses the file's own prefix for a namespace, and declares one on the root where it has none. */
  function qualify(uri: string, usual: string, local: string): string {
    let prefix = prefixes.get(uri);
    if (prefix === undefined) {
      for (prefix = usual; declared.has(declarationOf(prefix));) prefix += '_';
      declared.set(declarationOf(prefix), uri);
      prefixes.set(uri, prefix);
    }
    return prefix ? `${prefix}:${local}` : local;
  }

  function open(packagePrefix: string, local: string, origin?: Origin): XmlElement {
    const { uri } = moddle.getPackage(packagePrefix)!;
    const name = origin?.xml.local === local ? origin.xml.name : qualify(uri, packagePrefix, local);
    const namespaces: Namespaces = origin?.xml.namespaces ?? NO_NAMESPACES;
    return { kind: 'element', name, local, uri, attributes: new Map(), children: [], namespaces, line: 1 };
  }

  function write(element: BpmnElement, siblings: XmlNode[], place?: Property): void {
    const origin = origins.get(element);
    const { $descriptor: descriptor } = element;
    append(siblings, origin?.before);
    if (descriptor.isGeneric) return append(siblings, origin && [declaredOnRoot(origin.xml)]);

    // The schema allows both spellings of a resource's expression, and some engines read only this one.
    const isSubstitute = place?.name === 'expression' && origin?.xml.local === 'formalExpression';
    const named = place && !isSubstitute && isNamedAfterProperty(place);
    const xml = named
      ? open(place.ns.prefix, tagOfProperty(place), origin)
      : open(descriptor.ns.prefix, tagOfType(descriptor), origin);
    written.push([element, xml]);
    writeAttributes(element, origin, xml);
    if (named && place.type !== element.$type) {
      const given = [...xml.attributes.keys()].find(
        (name) => name.endsWith(':type') && xml.namespaces[prefixOf(name)] === XSI,
      );
      const type = `${xml.name.slice(0, -xml.local.length)}t${descriptor.ns.localName}`;
      xml.attributes.set(given ?? qualify(XSI, 'xsi', 'type'), type);
    }
    if (descriptor.bodyProperty)
      xml.children = textChildren(valueOf(element, descriptor.bodyProperty.name), origin?.xml);
    else writeChildren(element, origin, xml.children);
    siblings.push(xml);
    append(siblings, origin?.after);
  }

  /** An extension that we made has no declaration of its own yet. */
  function declaredOnRoot(xml: XmlElement): XmlElement {
    const prefix = prefixOf(xml.name);
    if (prefix && !xml.attributes.has(declarationOf(prefix)) && !prefixes.has(xml.uri))
      qualify(xml.uri, prefix, xml.local);
    return xml;
  }

  function writeAttributes(element: BpmnElement, origin: Origin | undefined, { attributes }: XmlElement): void {
    if (element.id !== undefined) attributes.set('id', element.id);
    for (const property of attributeProperties(element.$descriptor)) {
      const { prefix, localName } = property.ns;
      const text = attributeText(element, property, origin);
      if (text === undefined) continue;
      attributes.set(property.inherited ? localName : qualify(moddle.getPackage(prefix)!.uri, prefix, localName), text);
    }
    for (const [name, value] of Object.entries(element.$attrs ?? {})) attributes.set(name, String(value));
  }

  function writeChildren(element: BpmnElement, origin: Origin | undefined, nodes: XmlNode[]): void {
    const kept = origin?.keptChildren;
    append(nodes, kept?.get(''));
    for (const property of childProperties(element.$descriptor)) {
      const value = valueOf(element, property.name);
      if (Array.isArray(value)) for (const item of value) writeChild(item, nodes, property, origin);
      else if (value !== undefined && value !== null) writeChild(value, nodes, property, origin);
      append(nodes, kept?.get(property.name));
    }
  }

  function writeChild(value: unknown, siblings: XmlNode[], property: Property, parent: Origin | undefined): void {
    if (!property.isReference && !isText(property)) return write(value as BpmnElement, siblings, property);
    const read = parent?.textElements?.get(property.name);
    const text = property.isReference ? (value as BpmnElement).id : value;
    const xml = read ? { ...read } : open(property.ns.prefix, tagOfProperty(property));
    xml.children = textChildren(text, read);
    siblings.push(xml);
  }

  const nodes: XmlNode[] = [];
  write(definitions, nodes);
  const root = written[0]![1];
  root.attributes = new Map([...declared, ...root.attributes]);
  const text = printXml(nodes);
  for (const [element, { line = 1 }] of written) lines.set(element, line);
  return text;
}

function append(nodes: XmlNode[], more: XmlNode[] | undefined): void {
  if (more) for (const node of more) nodes.push(node);
}

function attributeText(element: BpmnElement, property: Property, origin: Origin | undefined): string | undefined {
  const value = valueOf(element, property.name) as string | number | boolean | BpmnElement | null | undefined;
  if (typeof value === 'object' && value) return value.id;
  if (value !== undefined && value !== null && value !== property.default) return String(value);
  const kept = origin?.keptAttributes?.get(property.name);
  // A default is written only where the file spelt it out, so that an undone edit gives the same bytes.
  const isSpelt = property.default !== undefined && origin?.xml.attributes.has(property.name);
  return kept ?? (isSpelt ? String(property.default as string) : undefined);
}

/** Text that was not edited keeps the markup within it, in place. */
function textChildren(text: unknown, read: XmlElement | undefined): XmlNode[] {
  if (read && textOf(read) === (text ?? '')) return read.children;
  const markup = read?.children.filter(({ kind }) => kind !== 'text') ?? [];
  return typeof text === 'string' && text ? [{ kind: 'text', text }, ...markup] : markup;
}
