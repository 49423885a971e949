import { type Node as JsonNode, parseTree } from 'jsonc-parser';
import { counted } from '../wording.ts';
import { fieldPath } from './field-path.ts';
import { EMAIL_HEADERS } from './format-email.ts';
import { parsePayload, type PayloadFormat, xmlLibrary } from './payload.ts';
import { type PropertyType, proposeType } from './property-type.ts';
import { type Context, isContext, isList, type Value } from './value.ts';
import { xmlTree } from './xml-tree.ts';

/** Offsets into the payload's text. */
export interface TextRange {
  from: number;
  to: number;
}

export interface PayloadNode {
  /** A field, an element, `@attribute`, or a position such as `[1]`. */
  name: string;
  /** The alias that reads this node. Its text is unique in the tree. */
  expression: { text: string; language: 'feel' | 'xpath'; namespaces?: Record<string, string> };
  children: PayloadNode[];
  /** What a branch holds: "4 fields", "3 items". */
  summary?: string;
  /** Leaves have a value and a proposed type. */
  value?: Value;
  type?: PropertyType;
  range?: TextRange;
}

/** Any value as a tree, with FEEL paths that begin with `path`. */
export function valueTree(name: string, path: string, value: Value, syntax?: JsonNode): PayloadNode {
  const range = syntax && { from: syntax.offset, to: syntax.offset + syntax.length };
  const node = { name, expression: { text: path, language: 'feel' as const }, range };
  if (isList(value)) {
    const children = value.map((item, index) =>
      valueTree(`[${index + 1}]`, `${path}[${index + 1}]`, item, syntax?.children?.[index]),
    );
    return { ...node, children, summary: counted(children.length, 'item') };
  }
  if (!isContext(value)) return { ...node, children: [], value, type: proposeType(value) };
  const fields = new Map(syntax?.children?.map(({ children }) => [children?.[0]?.value as string, children?.[1]]));
  const children = Object.entries(value).map(([field, entry]) =>
    valueTree(field, fieldPath(path, field), entry, fields.get(field)),
  );
  return { ...node, children, summary: counted(children.length, 'field') };
}

/** An encoded value is not in the text as it is read, so a field's range is that of its whole header. */
function locateHeaders(nodes: PayloadNode[], text: string, headerOf: (name: string) => string | undefined): void {
  for (const node of nodes) {
    const header = headerOf(node.name);
    const pattern = header && new RegExp(`^${RegExp.escape(header)}:[ \\t]*(.*(?:\\r?\\n[ \\t].*)*)`, 'imd');
    const [from, to] = (pattern ? pattern.exec(text)?.indices?.[1] : undefined) ?? [];
    if (from !== undefined && to !== undefined) for (const part of [node, ...node.children]) part.range = { from, to };
  }
}

/** The roots are the payload and, where there are any, the headers. Throws an `InputError` as `parsePayload` does. */
export function payloadTree(format: PayloadFormat, text: string, transportHeaders?: Context): PayloadNode[] {
  const parsed = parsePayload(format, text);
  const syntax = format === 'json' ? parseTree(text.replace(/^\uFEFF/, ' ')) : undefined;
  const payload =
    format === 'xml'
      ? xmlTree(xmlLibrary().parseXml(text), text)
      : valueTree('payload', 'payload', parsed.payload, syntax);
  // Only the lower-case name of a mail header is the same in every mail.
  const mailHeaders = Object.entries(parsed.headers ?? {}).filter(([name]) => name === name.toLowerCase());
  const headers = valueTree('headers', 'headers', { ...Object.fromEntries(mailHeaders), ...transportHeaders });
  if (format === 'email') {
    locateHeaders(payload.children, text, (name) => EMAIL_HEADERS.get(name));
    locateHeaders(headers.children, text, (name) => name);
  }
  return headers.children.length > 0 ? [payload, headers] : [payload];
}

/** Every node, parents first. */
export const nodesIn = (nodes: readonly PayloadNode[]): PayloadNode[] =>
  nodes.flatMap((node) => [node, ...nodesIn(node.children)]);

export const leavesOf = (nodes: readonly PayloadNode[]): PayloadNode[] => nodesIn(nodes).filter(({ type }) => type);
