import type { Catalogue } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { labelOf, nodesOf } from '../../../project/elements.ts';
import { indexOf } from '../catalogue-index.ts';
import { at, type Finding } from '../rule.ts';

export function* missingBinding(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  const index = indexOf(catalogue);
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    for (const { key, mode, bindings } of placed.node.correlations) {
      if (mode !== 'data') continue;
      for (const id of index.key.get(key)?.properties ?? []) {
        if (bindings.some(({ property }) => property === id)) continue;
        yield {
          code: 'missing-binding',
          severity: 'error',
          ...at(placed),
          title: `${labelOf(placed.node)} has no binding for ${index.property.get(id)?.name ?? id}`,
          detail: 'A data key compares the message with an expression over the variables. Without one nothing matches.',
        };
      }
    }
  }
}
