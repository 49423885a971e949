import type { ReactNode } from 'react';
import { PanelHeader } from '../../../ui/panel-header.tsx';
import type { RunSelection } from '../selection.ts';

export function WhyPanel({ selected }: { selected: Exclude<RunSelection, { kind: 'instance' }> }): ReactNode {
  return <PanelHeader title={selected.kind === 'message' ? 'Why?' : 'Waiting'} />;
}
