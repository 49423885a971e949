import type { ReactNode } from 'react';
import type { Diagram } from '../../core/project/diagram.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import styles from './canvas.module.css';

export function EmptyHint({ diagram: { pools, processes } }: { diagram: Diagram }): ReactNode {
  if (pools.length > 0 || processes.some(({ nodes }) => nodes.length > 0)) return null;
  return (
    <div className={styles.hint}>
      <EmptyState title="Nothing is drawn yet">
        Drag a start event from the palette, or a pool for each party that sends messages.
      </EmptyState>
    </div>
  );
}
