import type { ReactNode } from 'react';
import styles from './verify.module.css';

interface CardProps {
  title: string;
  /** Follows the title. */
  detail?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Card({ title, detail, actions, children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className={styles.card}>
      <div className={styles.cardHeader}>
        <h2>{title}</h2>
        <div className={styles.cardDetail}>{detail}</div>
        {actions}
      </div>
      {children}
    </section>
  );
}
