import type { ReactNode } from 'react';
import { CORRELATION_MODES, type CorrelationMode, type Diagram } from '../../core/project/diagram.ts';
import { RoleBadge } from '../ui/role-badge.tsx';
import styles from './canvas.module.css';
import { correlationsIn } from './overlays/annotations.ts';

const MEANINGS: Record<CorrelationMode, string> = {
  initiate: 'sets the key',
  match: 'must equal the key',
  join: 'sets it, or must equal it',
  data: 'must equal variables',
};

/** Explains the kinds of badge that this diagram has. */
export function Legend({ diagram }: { diagram: Diagram }): ReactNode {
  const used = new Set(
    correlationsIn(diagram)
      .values()
      .flatMap((list) => list.map(({ mode }) => mode)),
  );
  if (used.size === 0) return null;
  return (
    <ul aria-label="Legend" className={styles.legend}>
      {CORRELATION_MODES.filter((mode) => used.has(mode)).map((mode) => (
        <li key={mode}>
          <RoleBadge mode={mode} /> {MEANINGS[mode]}
        </li>
      ))}
    </ul>
  );
}
