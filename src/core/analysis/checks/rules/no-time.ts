import type { Diagram } from '../../../project/diagram.ts';
import { labelOf, nodesOf } from '../../../project/elements.ts';
import { at, type Finding } from '../rule.ts';

export function* noTime(diagram: Diagram): Generator<Finding> {
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    if (!placed.node.events.some((event) => event.kind === 'timer' && !event.value?.trim())) continue;
    yield {
      code: 'no-time',
      severity: 'info',
      ...at(placed),
      title: `${labelOf(placed.node)} has no time`,
      detail: 'The clock never fires it. Give it a duration, a date or a cycle.',
    };
  }
}
