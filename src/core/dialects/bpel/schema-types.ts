import { childrenOf, descendantsOf, type XmlElement, XSD } from '../../bpmn/xml/tree.ts';
import type { PropertyType } from '../../values/property-type.ts';
import type { Lifting } from '../lifting.ts';
import { propertyTypeOf } from '../property-types.ts';
import { documentsOf, type Found } from './documents.ts';
import { clarkOf, qnameAt } from './qname.ts';

const LONGEST_DERIVATION = 20;

/** Follows a property's `type` or `element` to a built-in type. `undefined` where it is complex or not in the import. */
export function typeResolver(lifting: Lifting, wsdls: Found[]): (property: XmlElement) => PropertyType | undefined {
  let declarations: Map<string, Found> | undefined;

  function resolve(xml: XmlElement, depth: number): PropertyType | undefined {
    const element = qnameAt(xml, 'element');
    const own = childrenOf(xml, XSD, 'simpleType')[0] ?? xml;
    const name = element ?? qnameAt(xml, 'type') ?? qnameAt(childrenOf(own, XSD, 'restriction')[0], 'base');
    if (!name || depth > LONGEST_DERIVATION) return undefined;
    if (name.uri === XSD) return propertyTypeOf(name.local);
    declarations ??= declarationsIn([...wsdls, ...documentsOf(lifting, /\.xsd$/i)]);
    const found = declarations.get(`${element ? 'element' : 'simpleType'} ${clarkOf(name)}`);
    if (found) lifting.used.add(found.file);
    return found && resolve(found.xml, depth + 1);
  }
  return (property) => resolve(property, 0);
}

function declarationsIn(documents: Found[]): Map<string, Found> {
  const found = new Map<string, Found>();
  for (const { file, xml: root } of documents) {
    for (const schema of [root, ...descendantsOf(root)].filter(({ uri, local }) => uri === XSD && local === 'schema')) {
      const uri = schema.attributes.get('targetNamespace') ?? '';
      for (const xml of childrenOf(schema, XSD))
        found.set(`${xml.local} ${clarkOf({ uri, local: xml.attributes.get('name') ?? '' })}`, { file, xml });
    }
  }
  return found;
}
