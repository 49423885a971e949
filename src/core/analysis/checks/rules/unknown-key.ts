import type { Catalogue } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { labelOf, nodesOf } from '../../../project/elements.ts';
import { findMeant, indexOf } from '../catalogue-index.ts';
import { changing } from '../fixes.ts';
import { at, type Finding } from '../rule.ts';

export function* unknownKey(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    for (const correlation of placed.node.correlations) {
      if (indexOf(catalogue).key.has(correlation.key)) continue;
      const meant = findMeant(catalogue.keys, correlation.key);
      yield {
        code: 'unknown-key',
        severity: 'error',
        ...at(placed),
        title: `${labelOf(placed.node)} uses the key ${correlation.key}, which the project does not have`,
        detail: meant
          ? `The id of the key ${meant.name} is "${meant.id}".`
          : 'Create the key, or remove the correlation.',
        fix: meant
          ? changing(`Use ${meant.name}`, placed, correlation, { key: meant.id })
          : changing('Remove the correlation', placed, correlation),
      };
    }
  }
}
