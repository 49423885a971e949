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
import { childProperties, isNamedAfterProperty, isText, tagOfProperty, tagOfType } from './spelling.ts';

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
    return { kind: 'element', name, local, uri, attributes: new Map(), children: [], namespaces };
  }

  function write(element: BpmnElement, place?: Property): XmlNode[] {
    const origin = origins.get(element);
    const { $descriptor: descriptor } = element;
    if (descriptor.isGeneric) return origin ? [...(origin.before ?? []), declaredOnRoot(origin.xml)] : [];

    // The schema allows both spellings of a resource's expression, and some engines read only this one.
    const isSubstitute = place?.name === 'expression' && origin?.xml.local === 'formalExpression';
    const named = place && !isSubstitute && isNamedAfterProperty(place);
    const xml = named
      ? open(place.ns.prefix, tagOfProperty(place), origin)
      : open(descriptor.ns.prefix, tagOfType(moddle, descriptor), origin);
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
    else xml.children = children(element, origin);
    return [...(origin?.before ?? []), xml, ...(origin?.after ?? [])];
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
    for (const property of element.$descriptor.properties ?? []) {
      if (!property.isAttr || property.isVirtual) continue;
      const { prefix, localName } = property.ns;
      const text = attributeText(element, property, origin);
      if (text === undefined) continue;
      attributes.set(property.inherited ? localName : qualify(moddle.getPackage(prefix)!.uri, prefix, localName), text);
    }
    for (const [name, value] of Object.entries(element.$attrs ?? {})) attributes.set(name, String(value));
  }

  function children(element: BpmnElement, origin: Origin | undefined): XmlNode[] {
    const kept = origin?.keptChildren;
    const nodes = [...(kept?.get('') ?? [])];
    for (const property of childProperties(element.$descriptor)) {
      const value = valueOf(element, property.name) ?? [];
      for (const item of Array.isArray(value) ? (value as unknown[]) : [value])
        nodes.push(...child(item, property, origin));
      for (const node of kept?.get(property.name) ?? []) nodes.push(node);
    }
    return nodes;
  }

  function child(value: unknown, property: Property, parent: Origin | undefined): XmlNode[] {
    if (!property.isReference && !isText(property)) return write(value as BpmnElement, property);
    const read = parent?.textElements?.get(property.name);
    const text = property.isReference ? (value as BpmnElement).id : value;
    return [{ ...(read ?? open(property.ns.prefix, tagOfProperty(property))), children: textChildren(text, read) }];
  }

  const nodes = write(definitions);
  const root = written[0]![1];
  root.attributes = new Map([...declared, ...root.attributes]);
  const text = printXml(nodes);
  for (const [element, { line = 1 }] of written) lines.set(element, line);
  return text;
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
