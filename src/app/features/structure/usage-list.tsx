import type { ReactNode } from 'react';
import { LongList } from '../problems/long-list.tsx';
import type { UsageRow } from './usage-rows.ts';
import styles from './usages.module.css';

export const USAGE_HEIGHT = 28;

/** `onJump` is called before a usage is shown. */
export function UsageList({ rows, onJump }: { rows: UsageRow[]; onJump?: () => void }): ReactNode {
  return (
    <LongList label="Usages" items={rows} rowHeight={USAGE_HEIGHT}>
      {({ icon: Icon, label, role, place, jump }) => (
        <button
          type="button"
          className={styles.usage}
          onClick={() => {
            onJump?.();
            jump();
          }}
        >
          <Icon aria-hidden />
          <b>{label}</b> <span>{role}</span> <span className={styles.place}>{place}</span>
        </button>
      )}
    </LongList>
  );
}
