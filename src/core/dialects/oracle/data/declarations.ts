import { origins } from '../../../bpmn/document/origin.ts';
import type { BpmnElement } from '../../../bpmn/element.ts';
import { childrenOf, is, valueOf } from '../../../bpmn/moddle.ts';
import { prefixOf, XSD } from '../../../bpmn/xml/tree.ts';
import { cachedBy } from '../../../cached-by.ts';
import type { QName } from '../../bpel/qname.ts';
import { extensionNamed, said } from '../extensions.ts';

export interface DataType {
  name: QName;
  /** A schema's element, in place of a type. */
  isElement: boolean;
}

/** A data object, or an argument of a node or process. */
export interface Declaration {
  kind: 'Object' | 'Input' | 'Output';
  name: string;
  type: DataType;
}

/** One copy of a data association. Each side is XPath, with the element whose attributes declare its prefixes. */
export interface Copy {
  from: BpmnElement;
  to: BpmnElement;
  operation: string;
}

function typeOf(element: BpmnElement): DataType {
  const xml = extensionNamed(element, 'TypeRef');
  return {
    name: { uri: said(xml, 'namespace') ?? (xml ? '' : XSD), local: said(xml, 'name') ?? 'string' },
    isElement: said(xml, 'elementType') === 'ELEMENT' || said(xml, 'implementationType') === 'element',
  };
}

const declaredIn = cachedBy((owner: BpmnElement): Declaration[] =>
  childrenOf(owner)
    .flatMap((child) => (is(child, 'bpmn:InputOutputSpecification') ? childrenOf(child) : [child]))
    .flatMap((element) => {
      const kind = /^bpmn:Data(Object|Input|Output)$/.exec(element.$type)?.[1] as Declaration['kind'] | undefined;
      return kind ? [{ kind, name: element.name ?? element.id ?? '', type: typeOf(element) }] : [];
    }),
);

export const argumentsOf = (node: BpmnElement): Declaration[] =>
  declaredIn(node).filter(({ kind }) => kind !== 'Object');

/** The nearest declaration of a name around an element. */
export function declarationOf(at: BpmnElement | undefined, kind: string, name: string): Declaration | undefined {
  return (
    at &&
    (declaredIn(at).find((one) => one.kind === kind && one.name === name) ?? declarationOf(at.$parent, kind, name))
  );
}

export function copiesOf(associations: BpmnElement[] = []): Copy[] {
  return associations
    .flatMap((association) => (valueOf(association, 'assignment') as BpmnElement[] | undefined) ?? [])
    .flatMap((assignment) => {
      const [from, to] = ['from', 'to'].map((side) => valueOf(assignment, side) as BpmnElement | undefined);
      const operation = said(extensionNamed(assignment, 'DataAssignment'), 'operation') ?? 'copy';
      return from?.body?.trim() && to?.body?.trim() ? [{ from, to, operation }] : [];
    });
}

/** Oracle declares an expression's prefixes as attributes of its own: `xpathns:ns="…"`. */
export function namespaceAt(expression: BpmnElement, prefix: string): string | undefined {
  const xml = origins.get(expression)?.xml;
  const attribute = [...(xml?.attributes.keys() ?? [])].find((name) => prefixOf(name) && name.endsWith(`:${prefix}`));
  return attribute ? xml!.attributes.get(attribute) : xml?.namespaces[prefix];
}
