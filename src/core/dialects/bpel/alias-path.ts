import { childrenOf, namespacesUsedBy, textOf } from '../../bpmn/xml/tree.ts';
import type { Expression } from '../../expressions/expression.ts';
import { parseSimplePath } from '../../expressions/xpath/simple-path.ts';
import { withoutAbsent } from '../../project/without-absent.ts';
import { clarkOf, type QName } from './qname.ts';
import type { PropertyAlias, Wsdl } from './wsdl.ts';

/**
 * A query reads one part of a message, and an alias here reads the whole payload. That is the part's element where the
 * message has only this one, as in a document-style SOAP body. Otherwise it has a child for each part, as in RPC style.
 */
export function aliasPathOf({ xml, subject, of }: PropertyAlias, wsdl: Wsdl): Expression {
  const holder = childrenOf(xml, xml.uri, 'query')[0];
  const query = (holder ? textOf(holder) : (xml.attributes.get('query') ?? '')).trim();
  const namespaces = { ...namespacesUsedBy(query, (holder ?? xml).namespaces) };

  function stepTo(name: QName | undefined): string {
    if (!name?.uri) return name?.local ?? '*';
    let prefix = Object.keys(namespaces).find((known) => namespaces[known] === name.uri);
    if (!prefix) for (prefix = 'ns'; Object.hasOwn(namespaces, prefix);) prefix += '_';
    namespaces[prefix] = name.uri;
    return `${prefix}:${name.local}`;
  }

  const parts = of === 'messageType' ? wsdl.parts.get(clarkOf(subject)) : undefined;
  const part = parts?.find(({ name }) => name === xml.attributes.get('part')?.trim());
  const isWrapped = part !== undefined && (parts!.length > 1 || !part.element);
  // The node above the part's own element, which an absolute query names as its first step.
  const above = !isWrapped ? '' : part.element ? `/*/${part.name}` : '/*';
  const own = of === 'element' ? subject : (part?.element ?? (part && { uri: '', local: part.name }));
  const rest = query === '' || query === '.' ? '' : parseSimplePath(query) ? `/${query}` : `/(${query})`;
  const text =
    query.startsWith('/') && query !== '/' ? above + query : `${above}/${stepTo(own)}${query === '/' ? '' : rest}`;
  return withoutAbsent({
    text,
    language: 'xpath',
    namespaces: Object.keys(namespaces).length > 0 ? namespaces : undefined,
  });
}
