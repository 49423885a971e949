import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogTopic } from '../../../../core/engine/views/log.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import type { Option } from '../../../ui/option-list.tsx';
import { formatTime } from '../format.ts';
import { RunTable, type TableSpec } from './run-table.tsx';

const TOPICS: Option<LogTopic>[] = [
  { id: 'message', label: 'Messages' },
  { id: 'key', label: 'Keys' },
  { id: 'token', label: 'Tokens' },
  { id: 'instance', label: 'Instances' },
  { id: 'problem', label: 'Findings and incidents' },
  { id: 'model', label: 'Edits' },
];

const LOG: TableSpec<'logRows'> = {
  query: 'logRows',
  list: 'log',
  label: 'Log',
  noun: 'events',
  options: TOPICS,
  columns: [
    {
      title: '#',
      isMuted: true,
      cell: ({ position }) => String(position + 1),
    },
    { title: 'Time', isMuted: true, cell: ({ time }) => formatTime(time) },
    { title: 'Instance', width: 'minmax(0, 1fr)', cell: ({ instance }) => instance },
    { title: 'Event', width: 'minmax(0, 4fr)', cell: ({ text }) => text },
  ],
  selectionOf({ message, instance }) {
    if (message !== undefined) return { kind: 'message', number: message };
    return instance === undefined ? undefined : { kind: 'instance', instance };
  },
  empty: <EmptyState icon={ScrollText} title="Nothing has happened yet" />,
};

export const LogTab = (): ReactNode => <RunTable {...LOG} />;
