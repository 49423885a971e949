import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../core/wording.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { useWorkspace } from '../../../workspace/store.ts';
import { KeyValues } from './key-values.tsx';
import { RunTable, type TableSpec } from './run-table.tsx';

const KEYS: Omit<TableSpec<'keyRows'>, 'options'> = {
  query: 'keyRows',
  list: 'keys',
  label: 'Key values',
  noun: 'key values',
  columns: [
    { title: 'Key value', width: 'minmax(0, 5fr)', cell: (row) => <KeyValues keys={[row]} /> },
    { title: 'Instance', width: 'minmax(0, 3fr)', cell: ({ instance }) => instance },
    { title: 'Set by', width: 'minmax(0, 3fr)', isMuted: true, cell: ({ setBy }) => setBy },
    { title: 'Owners', width: '56px', isMuted: true, cell: ({ owners }) => formatCount(owners) },
    { title: 'Waits', width: '56px', isMuted: true, cell: ({ waits }) => formatCount(waits) },
  ],
  selectionOf: ({ instance }) => ({ kind: 'instance', instance }),
  empty: (
    <EmptyState icon={KeyRound} title="No live instance owns a key value">
      A value shows here from the step that initiates it until its instance ends.
    </EmptyState>
  ),
};

export function KeysTab(): ReactNode {
  const keys = useWorkspace(({ project }) => project.catalogue.keys);
  return <RunTable {...KEYS} options={keys.map(({ id, name }) => ({ id, label: name }))} />;
}
