import { foreignExtensionsOf, origins } from '../../bpmn/document/origin.ts';
import type { BpmnElement } from '../../bpmn/element.ts';
import { childrenOf, descendantsOf, type XmlElement } from '../../bpmn/xml/tree.ts';
import type { Site } from '../lifting.ts';

export const ORACLE = 'http://xmlns.oracle.com/bpm/OracleExtensions';

/** A process that Oracle BPM Studio wrote, with its flow nodes at any depth. */
export interface OracleProcess extends Site {
  definitions: BpmnElement;
  nodes: Site[];
}

/** The elements at a path below an element's `OracleExtensions`. */
export const extensionsAt = (element: BpmnElement | undefined, ...path: string[]): XmlElement[] =>
  path.reduce(
    (found, local) => found.flatMap((parent) => childrenOf(parent, ORACLE, local)),
    foreignExtensionsOf(element, ORACLE, 'OracleExtensions'),
  );

/** The first one of a name at any depth, since releases differ in what they put around it. */
export const extensionNamed = (element: BpmnElement | undefined, local: string): XmlElement | undefined =>
  extensionsAt(element)
    .flatMap(descendantsOf)
    .find((xml) => xml.uri === ORACLE && xml.local === local);

/** An attribute's text; an empty one counts as absent. */
export const said = (xml: XmlElement | undefined, attribute: string): string | undefined =>
  xml?.attributes.get(attribute)?.trim() || undefined;

export const featureOf = (element: BpmnElement, name: string): string | undefined =>
  said(
    extensionsAt(element, 'FeatureSet')
      .flatMap((set) => childrenOf(set, ORACLE))
      .find((feature) => said(feature, 'name') === name),
    'value',
  );

/** Oracle's own references name an element by the id that it had before any repair. */
export const writtenIdOf = (element: BpmnElement): string | undefined => said(origins.get(element)?.xml, 'id');

export const quoted = ({ name, id }: BpmnElement): string => `"${name?.trim() || id}"`;
