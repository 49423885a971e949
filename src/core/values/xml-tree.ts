import type { Attr, Document, Element } from 'slimdom';
import { firstFree } from '../first-free.ts';
import type { PayloadNode, TextRange } from './payload-tree.ts';
import { proposeType } from './property-type.ts';

const XMLNS = 'http://www.w3.org/2000/xmlns/';
const MARKUP = /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>|<[^!](?:[^"'>]|"[^"]*"|'[^']*')*>/g;

interface ElementRanges {
  tag: string;
  start: number;
  content: TextRange;
}

/** Where each element stands in well-formed text, in document order. The DOM does not keep positions. */
function locateElements(text: string): ElementRanges[] {
  const elements: ElementRanges[] = [];
  const open: TextRange[] = [];
  for (const { 0: tag, index } of text.matchAll(MARKUP)) {
    if (tag.startsWith('</')) {
      const content = open.pop();
      if (content) content.to = index;
    } else if (!/^<[!?]/.test(tag)) {
      const content = { from: index + tag.length, to: index + tag.length };
      elements.push({ tag, start: index, content });
      if (!tag.endsWith('/>')) open.push(content);
    }
  }
  return elements;
}

function locateAttribute({ tag, start }: ElementRanges, name: string): TextRange | undefined {
  const found = tag.matchAll(/\s([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/dg).find((match) => match[1] === name)?.indices?.[2];
  return found && { from: start + found[0] + 1, to: start + found[1] - 1 };
}

/** An XML document as a tree with XPath aliases. A default namespace gets a prefix, since XPath needs one. */
export function xmlTree(document: Document, text: string): PayloadNode {
  // Entities can bring elements that are not in the text.
  const positions = (text.includes('<!ENTITY') ? [] : locateElements(text)).values();
  const prefixes = new Map<string, string>();

  function prefixOf(uri: string, preferred: string): string {
    return prefixes.getOrInsertComputed(uri, () => {
      const taken = new Set(prefixes.values());
      return firstFree(preferred, '', (prefix) => taken.has(prefix));
    });
  }

  function step(parent: PayloadNode['expression'], node: Element | Attr, position = ''): PayloadNode['expression'] {
    const { namespaceURI: uri, localName } = node;
    const prefix = uri && prefixOf(uri, node.prefix ?? 'ns');
    const namespaces = uri && prefix ? { ...parent.namespaces, [prefix]: uri } : parent.namespaces;
    const name = `${'ownerElement' in node ? '@' : ''}${prefix ? `${prefix}:` : ''}${localName}`;
    return { text: `${parent.text}/${name}${position}`, language: 'xpath', ...(namespaces && { namespaces }) };
  }

  function childrenOf(parent: Document | Element, path: PayloadNode['expression']): PayloadNode[] {
    const nameOf = ({ namespaceURI, localName }: Element): string => `${namespaceURI} ${localName}`;
    const namesakes = Map.groupBy(parent.children, nameOf);
    const seen = new Map<string, number>();
    return parent.children.map((child) => {
      const name = nameOf(child);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const position = namesakes.get(name)?.length === 1 ? '' : `[${seen.get(name)}]`;
      return elementNode(child, child.nodeName + position, step(path, child, position));
    });
  }

  function elementNode(element: Element, name: string, expression: PayloadNode['expression']): PayloadNode {
    const ranges = positions.next().value;
    const attributes = element.attributes
      .filter(({ namespaceURI }) => namespaceURI !== XMLNS)
      .map((attribute) => ({
        ...leaf(attribute.value),
        name: `@${attribute.name}`,
        expression: step(expression, attribute),
        children: [],
        range: ranges && locateAttribute(ranges, attribute.name),
      }));
    const node = {
      name,
      expression,
      children: [...attributes, ...childrenOf(element, expression)],
      range: ranges?.content,
    };
    return element.firstElementChild ? node : { ...node, ...leaf(element.textContent ?? '') };
  }

  const [root] = childrenOf(document, { text: '', language: 'xpath' });
  return root as PayloadNode;
}

const leaf = (value: string): Pick<PayloadNode, 'value' | 'type'> => ({ value, type: proposeType(value) });
