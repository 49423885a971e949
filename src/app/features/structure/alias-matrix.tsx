import { useVirtualizer } from '@tanstack/react-virtual';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useRef } from 'react';
import { type AliasCell, aliasMatrixOf } from '../../../core/analysis/checks/alias-matrix.ts';
import { LinkButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import table from '../../ui/table.module.css';
import { useWorkspace } from '../../workspace/store.ts';
import styles from './alias-matrix.module.css';
import { ITEM_KINDS } from './item-kinds.ts';
import { showDialog } from './store.ts';

const ROW_HEIGHT = 30;

interface CellProps {
  cell: AliasCell | undefined;
  label: string;
  onAdd: () => void;
}

function Cell({ cell, label, onAdd }: CellProps): ReactNode {
  switch (cell?.state) {
    case 'defined':
      return <code title={cell.text}>{cell.text}</code>;
    case 'missing':
      return (
        <LinkButton icon={TriangleAlert} className={styles.missing} aria-label={`Missing: ${label}`} onPress={onAdd}>
          Missing
        </LinkButton>
      );
    case 'own':
      return <span className={styles.quiet}>Set on the elements</span>;
    default:
      return (
        <span role="img" aria-label="Not needed" className={styles.quiet}>
          –
        </span>
      );
  }
}

export function AliasMatrix(): ReactNode {
  const project = useDeferredValue(useWorkspace((workspace) => workspace.project));
  const { properties } = project.catalogue;
  const rows = useMemo(() => aliasMatrixOf(project), [project]);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  if (rows.length === 0 || properties.length === 0) {
    return (
      <EmptyState title="No aliases yet">
        Once the project has a message and a correlation property, this shows how each is read from each.
      </EmptyState>
    );
  }
  const shown = virtualizer.getVirtualItems();
  const padding = `${shown[0]?.start ?? 0}px 0 ${virtualizer.getTotalSize() - (shown.at(-1)?.end ?? 0)}px`;
  return (
    <div ref={scroller} className={styles.scroller}>
      <div style={{ padding }}>
        <table aria-label="Aliases by message and property" aria-rowcount={rows.length + 1} className={table.table}>
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col">Message</th>
              {properties.map(({ id, name, type }) => (
                <th key={id} scope="col">
                  <b>{name}</b> {type}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ index }) => {
              const { kind, name, cells } = rows[index]!;
              const edit = (): void => showDialog({ does: 'edit', item: { kind, id: name } });
              return (
                <tr key={index} aria-rowindex={index + 2}>
                  <th scope="row">
                    <LinkButton icon={ITEM_KINDS[kind].icon} onPress={edit}>
                      {name}
                    </LinkButton>
                  </th>
                  {properties.map(({ id, name: property }) => (
                    <td key={id}>
                      <Cell cell={cells.get(id)} label={`${property} in ${name}`} onAdd={edit} />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
