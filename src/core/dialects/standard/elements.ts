import { origins } from '../../bpmn/document/origin.ts';
import type { BpmnElement } from '../../bpmn/element.ts';
import { allWithin, BPMN } from '../../bpmn/moddle.ts';
import { childrenOf, isElement, localOf, textOf, type XmlElement } from '../../bpmn/xml/tree.ts';
import type { CorrelationKey, CorrelationProperty } from '../../project/catalogue.ts';
import { propertyTypeOf } from '../property-types.ts';

/** An exported element's mark is its id in the catalogue, which need not be a legal XML id. */
const catalogueIdOf = (element: BpmnElement): string | undefined => element.exported ?? element.id;

export function readProperty(property: BpmnElement): CorrelationProperty | undefined {
  const id = catalogueIdOf(property) ?? property.name;
  const type = property.type?.structureRef ?? origins.get(property)?.keptAttributes?.get('type');
  return id ? { id, name: property.name?.trim() ? property.name : id, type: propertyTypeOf(type) } : undefined;
}

/** The keys of a file that have properties, each with its element, or with the root for one that stands there. */
export function keysIn(definitions: BpmnElement): { element: BpmnElement; key: CorrelationKey }[] {
  const placed = allWithin(definitions)
    .filter(({ $type }) => $type === 'bpmn:CorrelationKey')
    .map((element) => {
      const resolved = [element.correlationPropertyRef ?? []].flat().map((property) => catalogueIdOf(property)!);
      return {
        element,
        key: keyOf(catalogueIdOf(element), element.name, [...resolved, ...referencesAmong(keptIn(element))]),
      };
    });
  // SpiffWorkflow's editor once wrote keys at the root, where the standard has no place for them.
  const stray = keptIn(definitions)
    .filter(({ local }) => local === 'correlationKey')
    .map((xml) => ({
      element: definitions,
      key: keyOf(xml.attributes.get('id'), xml.attributes.get('name'), referencesAmong(childrenOf(xml, BPMN))),
    }));
  return [...placed, ...stray].filter(({ key }) => key.properties.length > 0);
}

function keyOf(id: string | undefined, name: string | undefined, properties: string[]): CorrelationKey {
  const known = id || name?.trim() || properties.join('+');
  return { id: known, name: name?.trim() ? name : known, properties: [...new Set(properties)] };
}

const keptIn = (element: BpmnElement): XmlElement[] =>
  [...(origins.get(element)?.keptChildren?.values() ?? [])].flat().filter(isElement);

const referencesAmong = (children: XmlElement[]): string[] =>
  children
    .filter(({ local }) => local === 'correlationPropertyRef')
    .flatMap((child) => localOf(textOf(child).trim()) || []);
