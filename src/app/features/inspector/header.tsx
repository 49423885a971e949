import type { ComponentType, ReactNode } from 'react';
import styles from './inspector.module.css';
import { Hint } from './section.tsx';

export function Header({ Icon, title, what }: { Icon: ComponentType; title: string; what: string }): ReactNode {
  return (
    <div className={styles.header}>
      <span className={styles.icon} aria-hidden>
        <Icon />
      </span>
      <div className={styles.titles}>
        <h2>{title}</h2>
        <Hint>{what}</Hint>
      </div>
    </div>
  );
}
