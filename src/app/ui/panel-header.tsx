import type { ReactNode } from 'react';
import styles from './panel-header.module.css';

interface PanelHeaderProps {
  title: string;
  detail?: ReactNode;
  /** Actions, at the end. */
  children?: ReactNode;
}

export function PanelHeader({ title, detail, children }: PanelHeaderProps): ReactNode {
  return (
    <div className={styles.header}>
      <h2>{title}</h2>
      <span className={styles.detail}>{detail}</span>
      {children}
    </div>
  );
}
