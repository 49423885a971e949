import type { Document, Element } from 'slimdom';

export interface Step {
  prefix: string;
  name: string;
  attribute: boolean;
  /** From 1, among the siblings of the same name. */
  position?: number;
}

export const TEXT = 'text()';
const STEP = /^(@)?(?:([A-Za-z_][\w.-]*):)?([A-Za-z_][\w.-]*)(?:\[([1-9]\d*)\])?$/;

/** The steps of a path of child elements, which may end in an attribute or `text()`: `/i:invoice/i:line[2]/@sku`. */
export function parseSimplePath(text: string): Step[] | undefined {
  const parts = text.trim().replace(/^\//, '').split('/');
  const steps: Step[] = [];
  for (const part of parts) {
    if (part === TEXT && steps.length === parts.length - 1)
      return [...steps, { prefix: '', name: TEXT, attribute: false }];
    const [, at, prefix = '', name, position] = STEP.exec(part) ?? [];
    if (!name || (at && (position || steps.length < parts.length - 1))) return undefined;
    steps.push({ prefix, name, attribute: Boolean(at), position: position ? Number(position) : undefined });
  }
  return steps;
}

export type ResolvedStep = Step & { namespace: string | null };

/** Adds the text of each node that the steps reach, in document order. */
export function collect(parent: Document | Element, steps: ResolvedStep[], depth: number, texts: string[]): void {
  const step = steps[depth];
  if (!step) {
    texts.push(parent.textContent ?? '');
  } else if (step.name === TEXT) {
    for (const { nodeName, nodeValue } of parent.childNodes) {
      if (nodeName === '#text' || nodeName === '#cdata-section') texts.push(nodeValue ?? '');
    }
  } else if (step.attribute) {
    const value = 'getAttributeNS' in parent ? parent.getAttributeNS(step.namespace, step.name) : null;
    if (value !== null) texts.push(value);
  } else {
    let position = 0;
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (child.localName !== step.name || child.namespaceURI !== step.namespace) continue;
      if (step.position === undefined || step.position === ++position) collect(child, steps, depth + 1, texts);
    }
  }
}

/** As after `//`. The texts are not in document order. */
export function collectAnywhere(parent: Document | Element, steps: ResolvedStep[], texts: string[]): void {
  collect(parent, steps, 0, texts);
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    collectAnywhere(child, steps, texts);
}
