import { Database, Equal, Flag, type LucideIcon, Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CorrelationMode } from '../../core/project/diagram.ts';
import styles from './chip.module.css';

export const ROLES: Record<CorrelationMode, { label: string; icon: LucideIcon }> = {
  initiate: { label: 'Initiates', icon: Flag },
  match: { label: 'Matches', icon: Equal },
  join: { label: 'Joins', icon: Merge },
  data: { label: 'Data', icon: Database },
};

interface RoleBadgeProps {
  mode: CorrelationMode;
  /** The key's name and colour; a legend has neither. */
  name?: string;
  color?: number;
}

export function RoleBadge({ mode, name, color = 0 }: RoleBadgeProps): ReactNode {
  const { label, icon: Icon } = ROLES[mode];
  return (
    <span className={styles.role} data-mode={mode} data-key-color={color}>
      <Icon aria-hidden />
      <span className={styles.text}>
        {label} {name && <b>{name}</b>}
      </span>
    </span>
  );
}
