import { useMutation } from '@tanstack/react-query';
import { ChartLine, Download } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { MESSAGE_STATES } from '../../../../core/engine/routing/message.ts';
import { REASON_LABELS } from '../../../../core/engine/views/messages.ts';
import type { OutcomeCount } from '../../../../core/scenario/volume/counts.ts';
import type { LedgerFormat } from '../../../../core/scenario/volume/results/ledger.ts';
import { formatCount } from '../../../../core/wording.ts';
import { download } from '../../../storage/download.ts';
import { Button, LinkButton } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { MenuButton } from '../../../ui/menu.tsx';
import { StatePill } from '../../../ui/state-pill.tsx';
import table from '../../../ui/table.module.css';
import { showList } from '../lists/filters.ts';
import { pillOf } from '../lists/message-states.ts';
import { report } from '../run/session.ts';
import { useRun } from '../run/store.ts';
import { ask, useRunQuery } from '../run/use-run-query.ts';
import { selectInRun } from '../selection.ts';
import { HeatPicker } from './heat-picker.tsx';
import { VolumeMenu } from './volume-menu.tsx';
import styles from './volume.module.css';

const WaitingChart = lazy(async () => ({ default: (await import('./waiting-chart.tsx')).WaitingChart }));

const TYPES = { csv: 'text/csv', json: 'application/json' };

function LedgerButton(): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: async (format: LedgerFormat) =>
      download(`ledger.${format}`, await ask('ledger', format), TYPES[format]),
    onError: report,
  });
  const items = (['csv', 'json'] as const).map((format) => ({
    label: format.toUpperCase(),
    onAction: () => mutate(format),
  }));
  return (
    <MenuButton items={items} placement="bottom end">
      <Button icon={Download} isPending={isPending}>
        {isPending ? 'Writing…' : 'Ledger'}
      </Button>
    </MenuButton>
  );
}

const inOrder = (a: OutcomeCount, b: OutcomeCount): number =>
  MESSAGE_STATES.indexOf(a.state) - MESSAGE_STATES.indexOf(b.state) || b.count - a.count;

function explain({ state, example }: OutcomeCount): void {
  selectInRun({ kind: 'message', number: example });
  showList('messages', { only: state });
}

function Outcomes(): ReactNode {
  // Each held message is asked for its present reason, which would slow a long action down.
  const isWorking = useRun(({ work }) => work !== undefined);
  const { data: outcomes } = useRunQuery('outcomes', isWorking ? undefined : []);
  return (
    <div role="region" aria-label="Outcomes" aria-busy={isWorking} tabIndex={0} className={styles.outcomes}>
      <table className={table.table}>
        <thead>
          <tr>
            <th>State</th>
            <th>Message</th>
            <th>Reason</th>
            <th>Count</th>
          </tr>
        </thead>
        <tbody>
          {outcomes?.toSorted(inOrder).map((row) => (
            <tr key={row.example}>
              <td>
                <StatePill state={pillOf(row.state)} />
              </td>
              <td>{row.name}</td>
              <td>{row.reason && <LinkButton onPress={() => explain(row)}>{REASON_LABELS[row.reason]}</LinkButton>}</td>
              <td>{formatCount(row.count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {isWorking && <p className={styles.pending}>Counted when the run comes to rest.</p>}
    </div>
  );
}

export function ResultsTab(): ReactNode {
  const isEmpty = useRun(({ position }) => position === 0);
  const { data: curve } = useRunQuery('waitingCurve', []);
  if (isEmpty) {
    return (
      <EmptyState icon={ChartLine} title="No results yet" action={<VolumeMenu />}>
        Try the keys on thousands of generated messages, or on a log of real ones.
      </EmptyState>
    );
  }
  return (
    <div className={styles.results}>
      <Outcomes />
      <div className={styles.tools}>
        <HeatPicker />
        <LedgerButton />
      </div>
      <Suspense>{curve && <WaitingChart curve={curve} />}</Suspense>
    </div>
  );
}
