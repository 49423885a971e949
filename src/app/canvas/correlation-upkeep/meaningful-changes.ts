import type { Catalogue } from '../../../core/project/catalogue.ts';
import { type Correlation, type FlowNode, TASK_TYPES } from '../../../core/project/diagram.ts';
import type { ElementChanges } from '../../../core/project/edit.ts';
import { roleOf } from '../../../core/project/elements.ts';

function meaningfulCorrelations(node: FlowNode): Correlation[] {
  const role = roleOf(node);
  if (!role) return [];
  const kept = node.correlations.filter(({ mode }) => mode !== 'data' || role === 'receiver');
  if (role === 'service') return kept;
  // Only a service task has two directions, and so may name a key twice.
  const firsts = kept.filter(({ key }, index) => kept.findIndex((other) => other.key === key) === index);
  return firsts.map(({ on: _direction, ...correlation }) => correlation);
}

/** What to change so that a node keeps only what its type can use. With `catalogue`, unknown keys go too. */
export function meaningfulChanges(node: FlowNode, catalogue?: Pick<Catalogue, 'keys'>): ElementChanges {
  const role = roleOf(node);
  const correlations = meaningfulCorrelations(node).filter(
    ({ key }) => catalogue?.keys.some(({ id }) => id === key) ?? true,
  );
  return {
    ...(JSON.stringify(correlations) !== JSON.stringify(node.correlations) && { correlations }),
    ...(node.payload && role !== 'sender' && role !== 'service' && { payload: undefined }),
    ...(node.reply && role !== 'service' && { reply: undefined }),
    ...(node.conversation !== undefined && role !== 'sender' && role !== 'receiver' && { conversation: undefined }),
    ...(node.duration !== undefined && !TASK_TYPES.some((type) => type === node.type) && { duration: undefined }),
  };
}
