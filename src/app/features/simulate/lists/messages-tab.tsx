import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { MESSAGE_STATES } from '../../../../core/engine/routing/message.ts';
import type { MessageRow } from '../../../../core/engine/views/messages.ts';
import { formatDuration } from '../../../../core/values/time.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { StatePill } from '../../../ui/state-pill.tsx';
import { formatTime } from '../format.ts';
import { KeyValues } from './key-values.tsx';
import { lookOf, pillOf } from './message-states.ts';
import { RunTable, type TableSpec } from './run-table.tsx';

const outcomeOf = ({ outcome, left }: MessageRow): string =>
  left === undefined ? outcome : `${outcome} · ${formatDuration(left)} left`;

export const MESSAGES: TableSpec<'messageRows'> = {
  query: 'messageRows',
  list: 'messages',
  label: 'Messages',
  noun: 'messages',
  options: MESSAGE_STATES.map((id) => ({ id, label: lookOf(id).label, icon: lookOf(id).icon })),
  columns: [
    { title: '#', isMuted: true, cell: ({ number }) => String(number) },
    { title: 'Time', isMuted: true, cell: ({ time }) => formatTime(time) },
    { title: 'Message', width: 'minmax(0, 3fr)', cell: ({ name }) => name },
    { title: 'Key values', width: 'minmax(0, 4fr)', cell: ({ keys }) => <KeyValues keys={keys} compact /> },
    { title: 'State', width: '92px', cell: ({ state }) => <StatePill state={pillOf(state)} /> },
    { title: 'Outcome', width: 'minmax(0, 5fr)', isMuted: true, cell: outcomeOf },
  ],
  indexOf: (selected, total) => (selected.kind === 'message' ? total - selected.number : undefined),
  selectionOf: ({ number }) => ({ kind: 'message', number }),
  empty: (
    <EmptyState icon={Mail} title="No message has been sent">
      Send one from the right, or start an instance. Each message shows here with its state and the reason.
    </EmptyState>
  ),
};

export const MessagesTab = (): ReactNode => <RunTable {...MESSAGES} />;
