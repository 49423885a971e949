import { ChevronDown, ChevronRight, CircleDot } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { GroupRow, InstanceRow } from '../../../../core/engine/views/instances.ts';
import { formatCount } from '../../../../core/wording.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { useFilters } from '../lists/filters.ts';
import { KeyValues } from '../lists/key-values.tsx';
import { PlaceLabel } from '../lists/place-label.tsx';
import { isNarrowed, NOTHING_FOUND } from '../lists/run-table.tsx';
import type { Band } from '../lists/scroll-geometry.ts';
import { FIRST_RANGE, VirtualGrid } from '../lists/virtual-grid.tsx';
import { useRunQuery } from '../run/use-run-query.ts';
import { showInRun, useRunSelection } from '../selection.ts';
import { InstanceState } from './instance-state.tsx';
import styles from './instances.module.css';
import { TodoButton } from './todo-button.tsx';

const GROUP_HEIGHT = 34;
const TITLE_HEIGHT = 38;
const KEY_HEIGHT = 23;
const TODO_HEIGHT = 27;

function bandsOf({ isCollapsed, keys, bands }: GroupRow): Band[] {
  const height = TITLE_HEIGHT + keys * KEY_HEIGHT;
  const rows = bands.map((length, at) => ({ count: length, height: height + (at % 2) * TODO_HEIGHT }));
  return [{ count: 1, height: GROUP_HEIGHT }, ...(isCollapsed ? [] : rows)];
}

/** In the unfiltered list, where each process has its instances in the order of their numbers. */
function indexOf(instance: string, groups: GroupRow[]): number | undefined {
  let above = 0;
  for (const { process, count, isCollapsed } of groups) {
    if (instance.startsWith(`${process}#`))
      return above + (isCollapsed ? 0 : Number(instance.slice(process.length + 1)));
    above += 1 + (isCollapsed ? 0 : count);
  }
  return undefined;
}

function Group({ name, count, isCollapsed }: GroupRow): ReactNode {
  return (
    <div role="gridcell" aria-expanded={!isCollapsed} className={styles.group}>
      {isCollapsed ? <ChevronRight aria-hidden /> : <ChevronDown aria-hidden />}
      <strong>{name}</strong> <span>{formatCount(count)}</span>
    </div>
  );
}

const Instance = memo(function Instance({ name, state, at, keys, todo }: InstanceRow): ReactNode {
  return (
    <div role="gridcell" className={styles.instance}>
      <div className={styles.title}>
        <strong title={name}>{name}</strong>{' '}
        {state === 'active' && at ? <PlaceLabel place={at} /> : <InstanceState state={state} />}{' '}
      </div>
      <KeyValues keys={keys} />
      {todo && <TodoButton wait={todo} />}
    </div>
  );
});

export function InstanceList(): ReactNode {
  const filter = useFilters(({ instances }) => instances);
  const { selected } = useRunSelection();
  const [collapsed, setCollapsed] = useState<string[]>([]);
  const [range, setRange] = useState(FIRST_RANGE);
  const { data: page } = useRunQuery('instanceRows', [filter, collapsed, range]);
  if (!page) return null;
  if (!page.total && isNarrowed(filter)) return NOTHING_FOUND;
  if (!page.total) {
    return (
      <EmptyState icon={CircleDot} title="No instance yet">
        Start one below, or send a message that starts one.
      </EmptyState>
    );
  }

  function select(row: GroupRow | InstanceRow): void {
    if (row.kind === 'instance') showInRun({ kind: 'instance', instance: row.name });
    else setCollapsed(row.isCollapsed ? collapsed.filter((id) => id !== row.process) : [...collapsed, row.process]);
  }

  const name = selected?.kind === 'message' ? undefined : selected?.instance;
  const index = name === undefined || isNarrowed(filter) ? undefined : indexOf(name, page.groups);
  return (
    <VirtualGrid
      label="Instances"
      bands={page.groups.flatMap(bandsOf)}
      page={page}
      onRange={setRange}
      isSelected={(row) => row.kind === 'instance' && row.name === name}
      revealed={index === undefined ? undefined : { key: name!, index }}
      onSelect={select}
    >
      {(row) => (row.kind === 'group' ? <Group {...row} /> : <Instance {...row} />)}
    </VirtualGrid>
  );
}
