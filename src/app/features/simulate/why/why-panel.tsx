import type { ReactNode } from 'react';
import type { RunSelection } from '../selection.ts';
import { MessageWhy } from './message-why.tsx';
import { WaitingWhy } from './waiting-why.tsx';

export function WhyPanel({ selected }: { selected: Exclude<RunSelection, { kind: 'instance' }> }): ReactNode {
  // The key keeps one selection's answer, and its buttons, from showing under the next.
  if (selected.kind === 'message') return <MessageWhy key={selected.number} number={selected.number} />;
  return <WaitingWhy key={JSON.stringify(selected)} {...selected} />;
}
