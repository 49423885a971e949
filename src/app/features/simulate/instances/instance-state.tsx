import { Check, CircleStop, CircleDot, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InstanceReport } from '../../../../core/engine/report.ts';
import type { Tone } from '../../../ui/tone.ts';
import styles from './instances.module.css';

export const INSTANCE_STATES: Record<InstanceReport['state'], { label: string; tone: Tone; icon: LucideIcon }> = {
  active: { label: 'Active', tone: 'accent', icon: CircleDot },
  incident: { label: 'Incident', tone: 'danger', icon: TriangleAlert },
  completed: { label: 'Completed', tone: 'success', icon: Check },
  terminated: { label: 'Terminated', tone: 'neutral', icon: CircleStop },
};

export function InstanceState({ state }: Pick<InstanceReport, 'state'>): ReactNode {
  const { label, tone, icon: Icon } = INSTANCE_STATES[state];
  return (
    <span className={styles.state} data-tone={tone}>
      <Icon aria-hidden />
      {label}
    </span>
  );
}
