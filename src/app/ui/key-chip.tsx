import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './chip.module.css';

interface KeyChipProps {
  name: string;
  color: number;
  /** The icon alone. */
  compact?: boolean;
}

export function KeyChip({ name, color, compact }: KeyChipProps): ReactNode {
  return (
    <span className={styles.key} data-key-color={color} title={name}>
      {compact ? <KeyRound role="img" aria-label={name} /> : <KeyRound aria-hidden />}
      {!compact && <span className={styles.text}>{name}</span>}
    </span>
  );
}
