// Puts one value into a payload or its headers, and changes as little else as it can.
import type { Document, Element } from 'slimdom';
import type { Expression } from '../../../expressions/expression.ts';
import { parseSimplePath, TEXT } from '../../../expressions/xpath/simple-path.ts';
import { formatEmail } from '../../../values/format-email.ts';
import { stringifyJson } from '../../../values/json.ts';
import type { TextRange } from '../../../values/payload-tree.ts';
import { parsePayload, xmlLibrary } from '../../../values/payload.ts';
import { type Context, entryOf, isContext, isList, type Value } from '../../../values/value.ts';
import { formatHeaders, type MessageForm, parseHeaders } from './form.ts';

export interface Target {
  /** From `payload` or `headers`. A position in a list is `[1]`. */
  steps: readonly string[];
  /** XML is reached by this. */
  expression: Expression;
  /** Where the present value stands. */
  range?: TextRange;
}

function withValueAt(holder: Value | undefined, [step, ...deeper]: readonly string[], value: Value): Value {
  if (step === undefined) return value;
  const position = /^\[(\d+)\]$/.exec(step)?.[1];
  if (position) {
    const list = isList(holder) ? holder : [];
    const at = Math.min(Number(position) - 1, list.length);
    return list.toSpliced(at, 1, withValueAt(list[at], deeper, value));
  }
  const context = isContext(holder) ? holder : {};
  return { ...context, [step]: withValueAt(entryOf(context, step), deeper, value) };
}

/** Makes the elements of a simple path that the document lacks. */
function withXmlValue(text: string, { text: path, namespaces = {} }: Expression, value: string): string {
  const document = xmlLibrary().parseXml(text).cloneNode(true);
  let parent: Document | Element = document;
  for (const { prefix, name, attribute, position = 1 } of parseSimplePath(path) ?? []) {
    const [uri, qualified] = prefix ? [namespaces[prefix] ?? null, `${prefix}:${name}`] : [null, name];
    if (attribute && 'setAttributeNS' in parent) {
      parent.setAttributeNS(uri, qualified, value);
      return document.documentElement!.outerHTML;
    }
    if (name === TEXT) break;
    const found: Element[] = parent.children.filter((child) => child.localName === name && child.namespaceURI === uri);
    if (parent === document && !found.length) document.documentElement!.remove();
    if (found.length < position) found[position - 1] = parent.appendChild(document.createElementNS(uri, qualified));
    parent = found[position - 1]!;
  }
  if (parent === document) return text;
  parent.textContent = value;
  return document.documentElement!.outerHTML;
}

const escapeXml = (text: string): string => text.replaceAll(/[<>&"'\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function writeField(
  form: MessageForm,
  { steps: [root, ...steps], expression, range }: Target,
  value: Value,
): MessageForm {
  const { format, text } = form;
  if (root === 'headers') {
    return { ...form, headers: formatHeaders(withValueAt(parseHeaders(form.headers), steps, value) as Context) };
  }
  const asText = typeof value === 'string' ? value : stringifyJson(value);
  if (range && format !== 'email') {
    const written = format === 'json' ? stringifyJson(value) : escapeXml(asText);
    return { ...form, text: text.slice(0, range.from) + written + text.slice(range.to) };
  }
  if (format === 'xml') return { ...form, text: withXmlValue(text, expression, asText) };
  const payload = withValueAt(parsePayload(format, text).payload, steps, format === 'json' ? value : asText);
  return { ...form, text: format === 'email' && isContext(payload) ? formatEmail(payload) : stringifyJson(payload, 2) };
}
