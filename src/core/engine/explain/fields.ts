import type { Expression } from '../../expressions/expression.ts';
import { pathOf } from '../../expressions/inspect.ts';
import { type PayloadNode, payloadTree, valueTree } from '../../values/payload-tree.ts';
import type { Message } from '../routing/message.ts';

/** A value of a payload or of its headers. */
export interface Field {
  node: PayloadNode;
  /** As `pathOf` gives the steps of an alias: from `payload` or `headers`, without prefixes and positions. */
  steps: string[];
}

export function fieldsIn(nodes: readonly PayloadNode[], above: string[] = []): Field[] {
  return nodes.flatMap((node) => {
    const isXml = node.expression.language === 'xpath';
    const name = isXml ? node.name.replaceAll(/^@|^.*:|\[\d+\]$/g, '') : node.name;
    const steps = [...(isXml && !above.length ? ['payload'] : above), name];
    return [...(node.type ? [{ node, steps }] : []), ...fieldsIn(node.children, steps)];
  });
}

export function fieldsOf({ payload, headers, envelope }: Message): Field[] {
  const isXml = envelope.format === 'xml' && typeof payload === 'string';
  const roots = isXml ? payloadTree('xml', payload) : [valueTree('payload', 'payload', payload)];
  return fieldsIn([...roots, valueTree('headers', 'headers', headers)]);
}

export function isReadBy({ steps }: Field, expression: Expression): boolean {
  const path = pathOf(expression);
  return path?.length === steps.length && path.every((step, at) => step === steps[at]);
}
