import { cachedBy } from '../../../core/cached-by.ts';
import type { Correlation, Diagram } from '../../../core/project/diagram.ts';
import { nodesOf } from '../../../core/project/elements.ts';
import type { Decoration } from '../decorations.ts';

/** The correlations of each element that has any. */
export const correlationsIn = cachedBy((diagram: Diagram): Map<string, Correlation[]> => {
  const correlated = nodesOf({ diagrams: [diagram] }).filter(({ node }) => node.correlations.length > 0);
  return new Map(correlated.map(({ node }) => [node.id, node.correlations]));
});

export function decorationsIn(
  file: string,
  layers: ReadonlyMap<string, readonly Decoration[]>,
): Map<string, Decoration[]> {
  const all = layers.values().flatMap((layer) => layer);
  return Map.groupBy(
    all.filter((decoration) => decoration.file === file),
    ({ element }) => element,
  );
}
