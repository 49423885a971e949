import {
  declarationOf,
  type Namespaces,
  namespacesWithin,
  NO_NAMESPACES,
  prefixOf,
  type XmlElement,
  type XmlNode,
} from './tree.ts';

const ESCAPES: Record<string, string> = {
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  '"': '&quot;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};
// XML has no way to write other control characters, and a file that held one could never be opened again.
const IN_TEXT = /[<>&]|[^\t\n -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const IN_ATTRIBUTE = /[<>&"]|[^ -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const PLAIN = /^[\w .:/-]*$/;
const escape = (text: string, special: RegExp): string =>
  PLAIN.test(text) ? text : text.replace(special, (found) => ESCAPES[found] ?? '\uFFFD');

/** Prints a document, indented wherever that changes no text. Each element's `line` becomes its line there. */
export function printXml(nodes: XmlNode[]): string {
  let output = '<?xml version="1.0" encoding="UTF-8"?>';
  let line = 1;

  function write(text: string): void {
    output += text;
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) line++;
  }

  function startLine(indent: string): void {
    output += indent;
    if (indent) line++;
  }

  /** `indent` is a line break with the node's indentation, or empty within text. */
  function print(node: XmlNode, outer: Namespaces, indent: string): void {
    startLine(indent);
    if (node.kind !== 'element') return write(node.kind === 'text' ? escape(node.text, IN_TEXT) : node.text);

    node.line = line;
    const declared = namespacesWithin(outer, node.attributes);
    const missing = missingDeclarations(node, declared);
    const attributes = missing ? [...missing, ...node.attributes] : node.attributes;
    output += `<${node.name}`;
    for (const [name, value] of attributes) output += ` ${name}="${escape(value, IN_ATTRIBUTE)}"`;
    if (node.children.length === 0) return write(' />');

    output += '>';
    const inner = missing ? namespacesWithin(outer, attributes) : declared;
    if (indent && isStructureOnly(node)) {
      const deeper = `${indent}  `;
      for (const child of node.children) if (child.kind !== 'text') print(child, inner, deeper);
      startLine(indent);
    } else for (const child of node.children) print(child, inner, '');
    output += `</${node.name}>`;
  }

  for (const node of nodes) print(node, NO_NAMESPACES, '\n');
  return `${output}\n`;
}

const isStructureOnly = ({ children }: XmlElement): boolean =>
  children.some(({ kind }) => kind !== 'text') &&
  children.every((child) => child.kind !== 'text' || !child.text.trim());

/** An element that was moved away from its declarations takes them along. */
function missingDeclarations(element: XmlElement, declared: Namespaces): Map<string, string> | undefined {
  let missing: Map<string, string> | undefined;
  const own = prefixOf(element.name);
  if ((declared[own] ?? '') !== element.uri) missing = new Map([[declarationOf(own), element.uri]]);
  for (const name of element.attributes.keys()) {
    const prefix = prefixOf(name);
    const uri = prefix && element.namespaces[prefix];
    if (uri && declared[prefix] !== uri) (missing ??= new Map()).set(declarationOf(prefix), uri);
  }
  return missing;
}
