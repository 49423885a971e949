import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './chip.module.css';
import type { Tone } from './tone.ts';

interface PillProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

/** A state or severity. */
export function Pill({ tone = 'neutral', icon: Icon, children }: PillProps): ReactNode {
  return (
    <span className={styles.pill} data-tone={tone}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

/** A small square label, such as a language or "Inherited". */
export function Tag({ tone = 'neutral', icon: Icon, children }: PillProps): ReactNode {
  return (
    <span className={styles.tag} data-tone={tone}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}
