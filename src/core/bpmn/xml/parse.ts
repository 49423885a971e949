import * as library from '@rgrove/parse-xml';
import { InputError } from '../../input-error.ts';
import { LIMITS } from '../../project/limits.ts';
import {
  isElement,
  localOf,
  type Namespaces,
  namespacesWithin,
  NO_NAMESPACES,
  prefixOf,
  type XmlElement,
  type XmlNode,
} from './tree.ts';

export interface XmlDocument {
  /** The root, with the comments and processing instructions around it. */
  nodes: XmlNode[];
  root: XmlElement;
  /** Where the `DOCTYPE` stood, which is not among the nodes. */
  doctypeLine?: number;
}

const TOO_DEEP = `elements are nested more than ${LIMITS.xmlNesting} deep`;

/** Strict XML 1.0 with namespaces and line numbers. Entities of a DTD are never fetched or expanded. */
export function parseXml(file: string, source: string): XmlDocument {
  const text = source.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  const lineAt = lineCounter(text);

  function convert(node: library.XmlNode, outer: Namespaces, depth: number): XmlNode {
    if (node instanceof library.XmlText) return { kind: 'text', text: node.text };
    if (!(node instanceof library.XmlElement)) return { kind: 'markup', text: text.slice(node.start, node.end) };

    const line = lineAt(node.start);
    if (depth > LIMITS.xmlNesting) throw new InputError(TOO_DEEP, { file, line });
    const { name } = node;
    const attributes = new Map<string, string>();
    for (const attribute in node.attributes) attributes.set(attribute, node.attributes[attribute]!);
    const namespaces = namespacesWithin(outer, attributes);
    for (const used of [name, ...attributes.keys()]) {
      const prefix = prefixOf(used);
      if (prefix && prefix !== 'xmlns' && !namespaces[prefix]) {
        throw new InputError(`the prefix of "${used}" is not declared: add xmlns:${prefix}="…"`, { file, line });
      }
    }
    const children = node.children.map((child) => convert(child, namespaces, depth + 1));
    const uri = namespaces[prefixOf(name)] ?? '';
    return { kind: 'element', name, local: localOf(name), uri, attributes, children, namespaces, line };
  }

  const { children } = parseStrictly(file, text);
  const doctype = children.find((node) => node instanceof library.XmlDocumentType);
  const doctypeLine = doctype && lineAt(doctype.start);
  const nodes = children.filter((node) => node !== doctype).map((node) => convert(node, NO_NAMESPACES, 1));
  return { nodes, root: nodes.find(isElement)!, doctypeLine };
}

function parseStrictly(file: string, text: string): library.XmlDocument {
  try {
    return library.parseXml(text, { includeOffsets: true, preserveComments: true, preserveDocumentType: true });
  } catch (error) {
    // The parser recurses, so absurd nesting ends its stack before our own count begins.
    if (!(error instanceof library.XmlError)) throw new InputError(TOO_DEEP, { file });
    const cause = error.message.slice(0, error.message.lastIndexOf(` (line ${error.line}, `));
    const fault = !text.trim() ? 'the file is empty' : `not well-formed XML: ${cause}`;
    const cutShort = text.includes('<') && !text.includes('>', error.pos) ? ' (the file seems to be cut short)' : '';
    throw new InputError(fault + cutShort, { file, line: error.line });
  }
}

/** For offsets that only grow. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return line;
  };
}
