import type { Catalogue } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { labelOf, roleOf } from '../../../project/elements.ts';
import { proposingAlias } from '../alias-proposal.ts';
import { isComplete, keyReadingsOf, sourceOf } from '../needed-aliases.ts';
import { at, type Finding } from '../rule.ts';

export function* missingAlias(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const reading of keyReadingsOf(diagram, catalogue)) {
    const { placed, key } = reading;
    const label = labelOf(placed.node);
    const other = reading.alternatives.find(isComplete);
    const outcome = roleOf(placed.node) === 'receiver' ? 'can take no message by its keys' : 'stops with an error';
    for (const alias of reading.aliases) {
      if (alias.expression) continue;
      yield {
        code: 'missing-alias',
        severity: other ? 'info' : 'error',
        ...at(placed),
        title: `${sourceOf(reading)} has no alias for ${alias.property.name}`,
        detail: other
          ? `It never carries the key ${key.name}, so ${label} goes by ${other.key.name} alone.`
          : `The key ${key.name} cannot be read, so ${label} ${outcome}.`,
        fix: proposingAlias(reading, alias, catalogue),
      };
    }
  }
}
