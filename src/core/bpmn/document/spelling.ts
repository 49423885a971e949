import { cachedBy } from '../../cached-by.ts';
import { capitalized } from '../../wording.ts';
import type { Descriptor, Moddle, Property } from '../element.ts';

/** Where the schema's element name is not the one in bpmn-moddle's descriptor. */
const TAGS = new Map([
  ['messageFlowRefs', 'messageFlowRef'],
  ['endPointRefs', 'endPointRef'],
]);
const PROPERTIES = new Map([...TAGS].map(([property, tag]) => [tag, property]));

/** The schema names these elements after the property; the descriptor would name them after their type. */
const NAMED_AFTER_PROPERTY = new Set([
  'messagePath',
  'dataPath',
  'condition',
  'event',
  'partitionElement',
  'extension',
]);

/** Where the descriptor lists two children in another order than the schema demands. */
const COMES_BEFORE = new Map([
  ['source', 'target'],
  ['supportedInterfaceRef', 'ioSpecification'],
  ['endPointRefs', 'participantMultiplicity'],
  ['optionalOutputRefs', 'inputSetRefs'],
  ['whileExecutingOutputRefs', 'inputSetRefs'],
]);

/** The properties that are written as child elements, in the schema's order. */
export const childProperties = cachedBy(({ properties = [] }: Descriptor): Property[] => {
  const ordered: Property[] = [];
  for (const property of properties) {
    if (property.isAttr || property.isVirtual) continue;
    const later = COMES_BEFORE.get(property.name);
    const at = later ? ordered.findIndex(({ name }) => name === later) : -1;
    ordered.splice(at === -1 ? ordered.length : at, 0, property);
  }
  return ordered;
});

export const attributeProperties = cachedBy(({ properties = [] }: Descriptor): Property[] =>
  properties.filter(({ isAttr, isVirtual }) => isAttr && !isVirtual),
);

export const isText = ({ type }: Property): boolean => ['String', 'Boolean', 'Integer', 'Real'].includes(type);

export const isNamedAfterProperty = (property: Property): boolean =>
  property.xml?.serialize !== undefined || NAMED_AFTER_PROPERTY.has(property.name);

export const tagOfProperty = ({ ns }: Property): string => TAGS.get(ns.localName) ?? ns.localName;

export function propertyNamed({ propertiesByName = {} }: Descriptor, name: string): Property | undefined {
  const property = Object.hasOwn(propertiesByName, name) ? propertiesByName[name] : undefined;
  return property?.isVirtual ? undefined : property;
}

export const propertyOfTag = (descriptor: Descriptor, prefix: string, tag: string): Property | undefined =>
  propertyNamed(descriptor, `${prefix}:${tag}`) ?? propertyNamed(descriptor, `${prefix}:${PROPERTIES.get(tag) ?? tag}`);

export const tagOfType = cachedBy(({ ns: { localName }, $pkg }: Descriptor): string =>
  $pkg?.xml?.tagAlias === 'lowerCase' ? localName.charAt(0).toLowerCase() + localName.slice(1) : localName,
);

export function typeOfTag(moddle: Moddle, prefix: string, tag: string): string | undefined {
  const type = `${prefix}:${capitalized(tag)}`;
  return moddle.registry.typeMap[type] ? type : undefined;
}

/** moddle also finds a package by its prefix, which a file's namespace URI could spell. */
export function prefixOfPackage(moddle: Moddle, uri: string | undefined): string | undefined {
  const found = uri === undefined ? undefined : moddle.getPackage(uri);
  return found?.uri === uri ? found?.prefix : undefined;
}
