import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WaitKind, WaitRow } from '../../../../core/engine/views/waiting.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import type { Option } from '../../../ui/option-list.tsx';
import { formatTime } from '../format.ts';
import { TodoButton } from '../instances/todo-button.tsx';
import { selectionOfWait } from '../selection.ts';
import { KeyValues } from './key-values.tsx';
import { PlaceLabel } from './place-label.tsx';
import { RunTable, type TableSpec } from './run-table.tsx';

const KINDS: Option<WaitKind>[] = [
  { id: 'message', label: 'Messages' },
  { id: 'signal', label: 'Signals' },
  { id: 'timer', label: 'Timers' },
  { id: 'task', label: 'User tasks' },
  { id: 'condition', label: 'Conditions' },
  { id: 'choice', label: 'Choices' },
  { id: 'incident', label: 'Incidents' },
];

export const awaitedText = ({ text, due }: WaitRow): string =>
  due === undefined ? text : `${text} ${formatTime(due)}`;

const WAITING: TableSpec<'waitRows'> = {
  query: 'waitRows',
  list: 'waiting',
  label: 'Waiting',
  noun: 'waits',
  options: KINDS,
  columns: [
    { title: 'Instance', width: 'minmax(0, 3fr)', cell: ({ instance }) => instance },
    { title: 'At', width: 'minmax(0, 4fr)', cell: (row) => <PlaceLabel place={row} /> },
    { title: 'Waits for', width: 'minmax(0, 5fr)', isMuted: true, cell: awaitedText },
    {
      title: 'Needs',
      width: 'minmax(0, 5fr)',
      cell: (row) => (row.keys.length ? <KeyValues keys={row.keys} compact /> : <TodoButton wait={row} />),
    },
  ],
  selectionOf: selectionOfWait,
  empty: (
    <EmptyState icon={Hourglass} title="Nothing is waiting">
      Every open receiver, timer and user task shows here, boundary events and event subprocesses included.
    </EmptyState>
  ),
};

export const WaitingTab = (): ReactNode => <RunTable {...WAITING} />;
