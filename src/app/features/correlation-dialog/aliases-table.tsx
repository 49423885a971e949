import type { ReactNode } from 'react';
import { changeKey } from '../../../core/project/correlation/advanced-mode.ts';
import { setAlias } from '../../../core/project/correlation/aliases.ts';
import { expressionFor } from '../../../core/project/correlation/draft.ts';
import { withAlias } from '../../../core/project/refactor/definitions.ts';
import { KeyChip } from '../../ui/key-chip.tsx';
import { keyLook } from '../../ui/key-color.ts';
import table from '../../ui/table.module.css';
import { AliasField, BindingField } from './alias-field.tsx';
import { AliasOrigin } from './alias-origin.tsx';
import styles from './correlation-dialog.module.css';
import type { DraftProps, RowView } from './draft-view.ts';
import { ReadingCell, TypeProposal } from './reading.tsx';

const SIDES = { input: 'request', output: 'reply', both: 'request and reply' };

function Bindings({ view: { draft }, row: { property, uses }, onChange }: DraftProps & { row: RowView }): ReactNode {
  const dataUses = uses.filter((index) => draft.correlations[index]!.mode === 'data');
  return dataUses.map((index) => {
    const { key, bindings } = draft.correlations[index]!;
    return (
      <BindingField
        key={index}
        label={`Instance’s ${property.name}${dataUses.length > 1 ? ` in ${keyLook(draft.catalogue, key).name}` : ''}`}
        draft={draft}
        type={property.type}
        value={expressionFor(bindings, property.id)}
        onChange={(expression) =>
          onChange(changeKey(draft, index, { bindings: withAlias(bindings, property.id, expression) }))
        }
      />
    );
  });
}

interface AliasesTableProps extends DraftProps {
  /** The row that a click on the sample writes to. */
  current: RowView | undefined;
  onFocusRow: (index: number) => void;
}

export function AliasesTable({ view, current, onFocusRow, onChange }: AliasesTableProps): ReactNode {
  const { draft, rows } = view;
  const isService = view.role === 'service';
  return (
    <div className={table.frame}>
      <table aria-label="Correlation Property Aliases" className={`${table.table} ${styles.aliases}`}>
        <thead>
          <tr>
            <th>Property</th>
            <th>Alias</th>
            <th>Value on the sample</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const { id, name, type } = row.property;
            const side = isService ? ` in the ${SIDES[row.on ?? 'input']}` : '';
            return (
              <tr key={`${row.uses[0]} ${id}`} data-current={row === current || undefined}>
                <th scope="row">
                  <p className={styles.property}>
                    <b>{name}</b>{' '}
                    <span className={styles.note}>
                      {type}
                      {side}
                    </span>
                  </p>
                  <div className={styles.chips}>
                    {row.uses.map((use) => (
                      <KeyChip key={use} {...keyLook(draft.catalogue, draft.correlations[use]!.key)} />
                    ))}
                  </div>
                </th>
                <td>
                  <div className={styles.stack} onFocus={() => onFocusRow(index)}>
                    <AliasField
                      label={`Alias of ${name}${side}`}
                      labelPlacement="hidden"
                      view={view}
                      type={type}
                      value={row.expression}
                      onChange={(expression) => onChange(setAlias(draft, row, expression))}
                    />
                    <TypeProposal view={view} row={row} onChange={onChange} />
                    <AliasOrigin view={view} row={row} onChange={onChange} />
                    <Bindings view={view} row={row} onChange={onChange} />
                  </div>
                </td>
                <td>
                  <ReadingCell row={row} />
                </td>
              </tr>
            );
          })}
          {rows.length === 0 && (
            <tr>
              <td colSpan={3} className={styles.note}>
                Each property of a key gets an expression that reads it from the payload.
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
