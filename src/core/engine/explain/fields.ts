import type { Expression } from '../../expressions/expression.ts';
import { pathOf } from '../../expressions/inspect.ts';
import type { PayloadNode } from '../../values/payload-tree.ts';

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

export function isReadBy({ steps }: Field, expression: Expression): boolean {
  const path = pathOf(expression);
  return path?.length === steps.length && path.every((step, at) => step === steps[at]);
}
