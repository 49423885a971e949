import type { ReactNode } from 'react';
import styles from './why.module.css';

interface WhyFrameProps {
  title: string;
  detail: string;
  actions?: ReactNode;
  isBusy: boolean;
  /** Whether more near misses may be found. */
  isPartial?: boolean;
  children: ReactNode;
}

export function WhyFrame({ title, detail, actions, isBusy, isPartial, children }: WhyFrameProps): ReactNode {
  return (
    <section aria-label="Explanation" aria-busy={isBusy} className={styles.why}>
      <header className={styles.header}>
        <h2>{title}</h2>
        <span>{detail}</span>
        {actions}
      </header>
      {children}
      {isPartial && <p className={styles.note}>Still searching this large run for near misses…</p>}
    </section>
  );
}
