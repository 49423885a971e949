import type { Catalogue } from '../../project/catalogue.ts';
import type { Correlation } from '../../project/diagram.ts';
import { aliasOf, messagesOf, type PlacedNode } from '../../project/elements.ts';
import { editOf } from '../../project/refactor/element-edits.ts';
import { indexOf } from './catalogue-index.ts';
import { type Finding, fixBy } from './rule.ts';

/** Changes one correlation of an element; without `changes`, removes it. */
export function changing(
  label: string,
  placed: PlacedNode,
  correlation: Correlation,
  changes?: Partial<Correlation>,
): Finding['fix'] {
  return fixBy(label, () => {
    const correlations = placed.node.correlations.flatMap((other) => {
      if (other !== correlation) return [other];
      return changes ? [{ ...other, ...changes }] : [];
    });
    return { elements: [editOf(placed, { correlations })] };
  });
}

/** Adds a correlation, if the element does not have the key and its messages have an alias for all of it. */
export function adding(
  label: string,
  placed: PlacedNode,
  catalogue: Catalogue,
  key: string,
  mode: Correlation['mode'],
): Finding['fix'] {
  const { correlations } = placed.node;
  const added: Correlation = { key, mode, aliases: [], bindings: [] };
  const messages = messagesOf(placed.node);
  const isCarried = indexOf(catalogue)
    .key.get(key)
    ?.properties.every((property) => messages.every((message) => aliasOf(catalogue, message, added, property)));
  if (messages.length === 0 || !isCarried || correlations.some((other) => other.key === key)) return undefined;
  return fixBy(label, () => ({ elements: [editOf(placed, { correlations: [...correlations, added] })] }));
}
