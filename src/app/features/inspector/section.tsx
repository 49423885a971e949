import { type ReactNode, useId } from 'react';
import type { PlacedNode } from '../../../core/project/elements.ts';
import styles from './inspector.module.css';

/** A section returns nothing for a node that it does not apply to. */
export interface SectionProps {
  placed: PlacedNode;
}

interface FrameProps {
  title?: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={title && id}>
      {title && (
        <div className={styles.sectionHeader}>
          <h3 id={id}>{title}</h3>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}
