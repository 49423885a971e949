import { ChevronRight, CircleCheck, CircleX } from 'lucide-react';
import type { HTMLAttributes, ReactNode } from 'react';
import type { Severity } from '../../../core/project/problem.ts';
import { KeyChip } from '../../ui/key-chip.tsx';
import { keyColor } from '../../ui/key-color.ts';
import { STATES } from '../../ui/state-pill.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { OriginMark } from './origin-mark.tsx';
import type { Row } from './rows.ts';
import styles from './structure.module.css';

interface TreeRowProps extends HTMLAttributes<HTMLDivElement> {
  row: Row;
  top: number;
  /** Of the worst problem at it. */
  severity: Severity | undefined;
  onToggle: () => void;
}

function ProblemMark({ severity }: { severity: Severity }): ReactNode {
  const { label, tone, icon: Icon } = STATES[severity];
  return <Icon role="img" aria-label={label} className={styles.problem} data-tone={tone} />;
}

function VerdictMark({ passes }: { passes: boolean }): ReactNode {
  const [Icon, label, tone] = passes
    ? ([CircleCheck, 'Passes', 'success'] as const)
    : ([CircleX, 'Fails', 'danger'] as const);
  return <Icon role="img" aria-label={label} className={styles.problem} data-tone={tone} />;
}

export function TreeRow({ row, top, severity, onToggle, ...props }: TreeRowProps): ReactNode {
  const { subject, label, icon: Icon, hint, detail, origin, passes, count } = row.entry;
  const key = subject.is === 'item' && subject.item.kind === 'key' ? subject.item.id : undefined;
  const color = useWorkspace(({ project }) => (key === undefined ? undefined : keyColor(project.catalogue, key)));
  return (
    <div
      {...props}
      role="treeitem"
      aria-level={row.level}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={row.isOpen}
      title={hint ? `${label}: ${hint}` : label}
      className={styles.row}
      data-name={label}
      data-kind={subject.is === 'item' ? subject.item.kind : subject.is}
      style={{ top, paddingLeft: row.level * 14 - 14 }}
    >
      <span
        className={styles.chevron}
        onClick={(event) => {
          if (row.isOpen === undefined) return;
          event.stopPropagation();
          onToggle();
        }}
      >
        {row.isOpen !== undefined && <ChevronRight aria-hidden />}
      </span>
      {color === undefined ? (
        <>
          {passes === undefined ? (
            Icon && <Icon aria-hidden className={styles.icon} />
          ) : (
            <VerdictMark passes={passes} />
          )}
          <span className={styles.label}>{label}</span>
        </>
      ) : (
        <KeyChip name={label} color={color} />
      )}
      {origin && <OriginMark origin={origin} />}
      <span className={styles.about}>
        {detail && <span>{detail}</span>} <span className={styles.count}>{count?.()}</span>
      </span>
      {severity && <ProblemMark severity={severity} />}
    </div>
  );
}
