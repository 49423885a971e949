/** URIs by prefix; the default namespace has the prefix ''. Inner scopes inherit from outer ones. */
export type Namespaces = Readonly<Record<string, string | undefined>>;

export interface XmlElement {
  kind: 'element';
  /** As written, with its prefix. */
  name: string;
  local: string;
  uri: string;
  /** By name as written, namespace declarations included. */
  attributes: Map<string, string>;
  children: XmlNode[];
  namespaces: Namespaces;
  line?: number;
}

/** `markup` is a comment or processing instruction, with its brackets. */
export type XmlNode = XmlElement | { kind: 'text' | 'markup'; text: string };

export const XSI = 'http://www.w3.org/2001/XMLSchema-instance';
export const XSD = 'http://www.w3.org/2001/XMLSchema';

export const NO_NAMESPACES: Namespaces = Object.assign(Object.create(null) as Namespaces, {
  xml: 'http://www.w3.org/XML/1998/namespace',
});

export const prefixOf = (name: string): string => name.slice(0, Math.max(name.indexOf(':'), 0));
export const localOf = (name: string): string => name.slice(name.indexOf(':') + 1);
export const declarationOf = (prefix: string): string => (prefix ? `xmlns:${prefix}` : 'xmlns');
export const isDeclaration = (name: string): boolean => name === 'xmlns' || name.startsWith('xmlns:');
export const isElement = (node: XmlNode): node is XmlElement => node.kind === 'element';

/** The namespaces inside an element that has these attributes. */
export function namespacesWithin(outer: Namespaces, attributes: Iterable<[string, string]>): Namespaces {
  let inner: Record<string, string> | undefined;
  for (const [name, uri] of attributes) {
    if (isDeclaration(name)) (inner ??= Object.create(outer) as Record<string, string>)[name.slice(6)] = uri;
  }
  return inner ?? outer;
}

/** Makes an element; attributes that are `undefined` are left out, and a string child is text. */
export function xmlElement(
  uri: string,
  name: string,
  attributes: Record<string, string | undefined> = {},
  children: (XmlNode | string)[] = [],
): XmlElement {
  return {
    kind: 'element',
    name,
    local: localOf(name),
    uri,
    attributes: new Map(
      Object.entries(attributes).filter((entry): entry is [string, string] => entry[1] !== undefined),
    ),
    children: children.map((child) => (typeof child === 'string' ? { kind: 'text', text: child } : child)),
    namespaces: namespacesWithin(NO_NAMESPACES, [[declarationOf(prefixOf(name)), uri]]),
  };
}

export function childrenOf(parent: XmlElement | undefined, uri: string, local?: string): XmlElement[] {
  return (parent?.children ?? [])
    .filter(isElement)
    .filter((child) => child.uri === uri && (local === undefined || child.local === local));
}

export function descendantsOf(parent: XmlElement): XmlElement[] {
  return parent.children.filter(isElement).flatMap((child) => [child, ...descendantsOf(child)]);
}

/** The element's own text, without that of its child elements. */
export const textOf = (element: XmlElement): string =>
  element.children.map((child) => (child.kind === 'text' ? child.text : '')).join('');

/** An attribute in a namespace, whatever its prefix. */
export function attributeOf(element: XmlElement, uri: string, local: string): string | undefined {
  for (const [name, value] of element.attributes) {
    if (name.endsWith(`:${local}`) && element.namespaces[prefixOf(name)] === uri) return value;
  }
  return undefined;
}

/** The prefixes that an XPath uses, with their URIs; `undefined` when it uses none. */
export function namespacesUsedBy(xpath: string, namespaces: Namespaces): Record<string, string> | undefined {
  const used = [...xpath.matchAll(/([\p{L}_][\p{L}\d_.-]*)(:?)/gu)].flatMap(([, prefix = '', colon]) => {
    const uri = colon && prefix !== 'xml' && namespaces[prefix];
    return uri ? [[prefix, uri] as const] : [];
  });
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}
