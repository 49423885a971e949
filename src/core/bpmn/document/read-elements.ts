import type { BpmnElement, Moddle, Property } from '../element.ts';
import { valueOf } from '../moddle.ts';
import { attributeOf, isElement, localOf, prefixOf, textOf, type XmlElement, type XmlNode, XSI } from '../xml/tree.ts';
import { foreignElement, keepAttribute, keepChild, lines, type Origin, origins } from './origin.ts';
import { isNamedAfterProperty, isText, prefixOfPackage, propertyNamed, propertyOfTag, typeOfTag } from './spelling.ts';

export interface Reference {
  element: BpmnElement;
  property: Property;
  text: string;
  /** Set when the reference is a child element and not an attribute. */
  xml?: XmlElement;
}

/** What reading has found so far. References stay text until every id is known. */
export interface Reading {
  moddle: Moddle;
  elements: BpmnElement[];
  references: Reference[];
  misplaced: { parent: BpmnElement; xml: XmlElement }[];
}

const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** Builds bpmn-moddle's objects. Its own reader drops whatever it cannot place; this one keeps it in the `Origin`. */
export function readElement(reading: Reading, type: string, xml: XmlElement, parent?: BpmnElement): BpmnElement {
  const element = reading.moddle.create(type);
  const origin: Origin = { xml };
  if (parent) element.$parent = parent;
  origins.set(element, origin);
  lines.set(element, xml.line ?? 1);
  reading.elements.push(element);

  for (const [name, text] of xml.attributes) readAttribute(reading, element, origin, name, text);
  const body = element.$descriptor.bodyProperty;
  if (!body) readChildren(reading, element, origin);
  else if (xml.children.length > 0) element.set(body.name, textOf(xml));
  return element;
}

function readAttribute(reading: Reading, element: BpmnElement, origin: Origin, name: string, text: string): void {
  const prefix = prefixOf(name) && prefixOfPackage(reading.moddle, origin.xml.namespaces[prefixOf(name)]);
  const property =
    prefix === undefined ? undefined : propertyNamed(element.$descriptor, prefix ? `${prefix}:${localOf(name)}` : name);
  if (!property?.isAttr || (!prefix && !property.inherited)) {
    Object.defineProperty(element.$attrs, name, { value: text, enumerable: true, writable: true, configurable: true });
  } else if (property.isReference) reading.references.push({ element, property, text });
  else {
    const value = coerce(property, text);
    if (value === undefined) keepAttribute(origin, property.name, text);
    else element.set(property.name, value);
  }
}

function coerce({ type }: Property, text: string): string | number | boolean | undefined {
  if (type === 'Boolean') return FLAGS.get(text.trim());
  if (type !== 'Integer' && type !== 'Real') return text;
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function readChildren(reading: Reading, element: BpmnElement, origin: Origin): void {
  let previous = '';
  let comments: XmlNode[] = [];
  for (const xml of origin.xml.children) {
    if (xml.kind === 'markup') comments.push(xml);
    else if (!isElement(xml)) {
      if (xml.text.trim()) keepChild(origin, previous, xml);
    } else {
      const place = placeOf(reading.moddle, element, xml);
      const child = place && readChild(reading, element, origin, place, xml);
      if (child && comments.length > 0) origins.get(child)!.before = comments;
      else for (const comment of comments) keepChild(origin, previous, comment);
      comments = [];
      if (place) previous = place.property.name;
      else {
        keepChild(origin, previous, xml);
        reading.misplaced.push({ parent: element, xml });
      }
    }
  }
  for (const comment of comments) keepChild(origin, previous, comment);
}

interface Place {
  property: Property;
  /** Absent for another vendor's element. */
  type?: string;
}

function readChild(
  reading: Reading,
  parent: BpmnElement,
  origin: Origin,
  { property, type }: Place,
  xml: XmlElement,
): BpmnElement | undefined {
  if (property.isReference) reading.references.push({ element: parent, property, text: textOf(xml), xml });
  else if (isText(property)) {
    parent.set(property.name, textOf(xml));
    (origin.textElements ??= new Map()).set(property.name, xml);
  } else {
    const child = type ? readElement(reading, type, xml, parent) : foreignElement(parent, xml);
    if (property.isMany) (parent.get(property.name) as BpmnElement[]).push(child);
    else parent.set(property.name, child);
    return child;
  }
  return undefined;
}

function placeOf(moddle: Moddle, parent: BpmnElement, xml: XmlElement): Place | undefined {
  const prefix = prefixOfPackage(moddle, xml.uri);
  const isFree = ({ name, isMany, isAttr, isBody }: Property): boolean =>
    !isAttr && !isBody && (isMany === true || valueOf(parent, name) === undefined);
  const named = prefix && propertyOfTag(parent.$descriptor, prefix, xml.local);
  if (named && !named.isAttr && !(named.type === 'Element' && !named.isReference)) {
    return isFree(named) ? { property: named, type: declaredType(moddle, named, xml) } : undefined;
  }

  const type = prefix && typeOfTag(moddle, prefix, xml.local);
  for (const property of parent.$descriptor.properties ?? []) {
    if (property.isVirtual || property.isReference || !isFree(property)) continue;
    if (property.type === 'Element') return { property, type: prefix === 'cs' ? type : undefined };
    if (type && moddle.getType(type).hasType(property.type)) return { property, type };
  }
  return undefined;
}

/** Goes by the local name, since Oracle binds the prefix of `tFormalExpression` to a namespace of its own. */
function declaredType(moddle: Moddle, property: Property, xml: XmlElement): string {
  const declared = isNamedAfterProperty(property) && attributeOf(xml, XSI, 'type');
  const type = declared && typeOfTag(moddle, 'bpmn', localOf(declared).slice(1));
  return type && moddle.getType(type).hasType(property.type) ? type : property.type;
}
