import { Wrench } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef } from 'react';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { StatePill } from '../../ui/state-pill.tsx';
import type { ListedProblem } from '../../worker/checks-worker.ts';
import { attempt, causeOf } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { LongList } from './long-list.tsx';
import { canShow, fixProblem, showProblem } from './problem-actions.ts';
import styles from './problems.module.css';
import { useProblems } from './use-problems.ts';

function ProblemRow({ problem, isCurrent }: { problem: ListedProblem; isCurrent: boolean }): ReactNode {
  const { severity, code, title, detail, place, file, line, fixLabel } = problem;
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  const source = line === undefined ? file : `${file}:${line}`;
  const text = useRef<HTMLButtonElement>(null);

  // The next problem takes this one's place, and neither a second click nor a held key should fix that one too.
  function fix({ detail: clicks }: MouseEvent): void {
    text.current!.focus();
    if (clicks <= 1) attempt(() => fixProblem(problem));
  }

  return (
    <div className={styles.problem} aria-current={isCurrent || undefined}>
      <button
        type="button"
        ref={text}
        className={styles.text}
        aria-disabled={!canShow(problem)}
        onClick={() => showProblem(problem)}
      >
        <span>
          <StatePill state={severity} />
        </span>{' '}
        <span>
          <b>{title}</b>{' '}
          <span className={styles.place} title={source}>
            {place ?? source} · {code}
          </span>{' '}
          {detail && <span className={styles.detail}>{detail}</span>}
        </span>
      </button>
      {fixLabel !== undefined && (
        <Button
          variant={severity === 'info' ? 'secondary' : 'primary'}
          icon={Wrench}
          className={styles.fix}
          isDisabled={readOnly}
          onClick={fix}
        >
          <span title={fixLabel}>Fix: {fixLabel}</span>
        </Button>
      )}
    </div>
  );
}

export function Problems(): ReactNode {
  const { problems, failure, retry } = useProblems();
  const selection = useWorkspace((workspace) => workspace.selection);
  const isSelected = ({ file, element }: ListedProblem): boolean =>
    file === selection?.file && element === selection.element;

  if (failure) {
    return (
      <div role="alert">
        <EmptyState title="The checks could not run" action={<Button onPress={retry}>Try again</Button>}>
          {causeOf(failure)}. Your project is not affected.
        </EmptyState>
      </div>
    );
  }
  if (!problems) return <EmptyState title="Checking…" />;
  if (problems.length === 0) return <EmptyState title="No problems">The checks run again after every edit.</EmptyState>;
  return (
    <LongList label="Problems" items={problems} rowHeight={56} shown={problems.findIndex(isSelected)}>
      {(problem) => <ProblemRow problem={problem} isCurrent={isSelected(problem)} />}
    </LongList>
  );
}
