import type { Diagram } from '../../../project/diagram.ts';
import { isThrowing, labelOf, nodesOf } from '../../../project/elements.ts';
import { at, type Finding } from '../rule.ts';

export function* noMessage(diagram: Diagram): Generator<Finding> {
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    const { node } = placed;
    const blank = node.events.find(
      (event) => (event.kind === 'message' || event.kind === 'signal') && event.name === undefined,
    );
    if (!blank) continue;
    yield {
      code: 'no-message',
      severity: node.correlations.length > 0 ? 'warning' : 'info',
      ...at(placed),
      title: `${labelOf(node)} has no ${blank.kind}`,
      detail: `Choose the ${blank.kind} that it ${isThrowing(node) ? 'sends' : 'receives'}.`,
    };
  }
}
