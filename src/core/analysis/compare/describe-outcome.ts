import type { MessageReport } from '../../engine/report.ts';

export function describeOutcome(outcome: MessageReport | undefined): string {
  if (!outcome) return 'never sent';
  const { state, reason, to } = outcome;
  if (to.length) return `${state === 'started' ? 'the start of' : 'delivered to'} ${to.join(', ')}`;
  return reason ? `${state} (${reason})` : state;
}
