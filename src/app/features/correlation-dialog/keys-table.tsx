import { KeyRound, Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addKey, canAddKey, changeKey, removeKey } from '../../../core/project/correlation/advanced-mode.ts';
import { propertiesOfKey } from '../../../core/project/correlation/draft.ts';
import { type Correlation, CORRELATION_MODES } from '../../../core/project/diagram.ts';
import { labelOf, roleOf, setsKey, type PlacedNode } from '../../../core/project/elements.ts';
import { nameOfItem } from '../../../core/project/usages.ts';
import { Button } from '../../ui/button.tsx';
import { KeyChip } from '../../ui/key-chip.tsx';
import { keyLook } from '../../ui/key-color.ts';
import { MenuButton, type MenuEntry } from '../../ui/menu.tsx';
import { ROLES } from '../../ui/role-badge.tsx';
import { SegmentedControl } from '../../ui/segmented-control.tsx';
import { Select } from '../../ui/select.tsx';
import table from '../../ui/table.module.css';
import styles from './correlation-dialog.module.css';
import type { DraftProps } from './draft-view.ts';
import { KeyDialog } from './key-dialog.tsx';

const MODES = CORRELATION_MODES.map((id) => ({ id, ...ROLES[id] }));
const DIRECTIONS = [
  { id: 'input', label: 'Input' },
  { id: 'output', label: 'Output' },
  { id: 'both', label: 'Both' },
] as const;
const IN_CELL = { labelPlacement: 'hidden', size: 'control' } as const;

interface ScopeProps {
  label: string;
  placed: PlacedNode;
  use: Correlation;
  onChange: (scope: Correlation['scope']) => void;
}

function ScopeSelect({ label, placed: { node, parent, process }, use, onChange }: ScopeProps): ReactNode {
  if (!setsKey(use))
    return <span className={styles.note}>{use.mode === 'data' ? 'Follows the variables' : 'Where it was set'}</span>;
  const nearest = node.loop ? 'Each iteration' : parent && `Each run of ${labelOf(parent.node)}`;
  const options = [
    ...(nearest ? [{ id: 'nearest', label: nearest }] : []),
    { id: 'process', label: `Process ${labelOf(process)}` },
  ];
  return (
    <Select
      {...IN_CELL}
      label={label}
      options={options}
      value={use.scope ?? options[0]!.id}
      onChange={(id) => onChange(nearest && id === 'process' ? id : undefined)}
    />
  );
}

export function KeysTable({ view: { draft }, onChange }: DraftProps): ReactNode {
  const { catalogue, correlations, placed } = draft;
  const [chosen, setChosen] = useState(Infinity);
  const [isCreating, setCreating] = useState(false);
  const current = Math.min(chosen, correlations.length - 1);
  const isService = roleOf(placed.node) === 'service';
  const propertyNames = (key: string) =>
    propertiesOfKey(catalogue, key)
      .map((id) => nameOfItem(catalogue, { kind: 'property', id }))
      .join(' + ');
  const add = (to: typeof draft, key: string) => {
    onChange(addKey(to, key));
    setChosen(correlations.length);
  };
  const offered: MenuEntry[] = catalogue.keys
    .filter(({ id }) => canAddKey(draft, id))
    .map(({ id, name }) => ({
      label: name,
      detail: propertyNames(id),
      icon: KeyRound,
      onAction: () => add(draft, id),
    }));
  if (offered.length > 0) offered.push('separator');

  return (
    <div className={styles.stack}>
      <div className={styles.heading}>
        <h3>Correlation Keys</h3>
        <MenuButton
          placement="bottom end"
          items={[...offered, { label: 'New Correlation Key', icon: Plus, onAction: () => setCreating(true) }]}
        >
          <Button icon={Plus}>Add</Button>
        </MenuButton>
        <Button icon={Minus} isDisabled={current < 0} onPress={() => onChange(removeKey(draft, current))}>
          Remove
        </Button>
      </div>
      <div className={table.frame}>
        <table aria-label="Correlation Keys" className={`${table.table} ${styles.keys}`}>
          <thead>
            <tr>
              <th>Key</th>
              <th>Properties</th>
              <th>Role</th>
              {isService && <th>Applies to</th>}
              <th>Scope</th>
            </tr>
          </thead>
          <tbody>
            {correlations.map((use, index) => {
              const look = keyLook(catalogue, use.key);
              const change = (changes: Partial<Correlation>) => onChange(changeKey(draft, index, changes));
              return (
                <tr key={index} data-selected={index === current || undefined}>
                  <th scope="row">
                    <label className={styles.chooser}>
                      <input type="radio" name="key" checked={index === current} onChange={() => setChosen(index)} />
                      <KeyChip {...look} />
                    </label>
                  </th>
                  <td>{propertyNames(use.key) || 'Not a key of this project'}</td>
                  <td>
                    <SegmentedControl
                      label={`Role of ${look.name}`}
                      options={MODES}
                      value={use.mode}
                      onChange={(mode) => change({ mode })}
                    />
                  </td>
                  {isService && (
                    <td>
                      <Select
                        {...IN_CELL}
                        label={`${look.name} applies to`}
                        options={DIRECTIONS}
                        value={use.on ?? 'input'}
                        onChange={(on) => change({ on: on === 'input' ? undefined : on })}
                      />
                    </td>
                  )}
                  <td>
                    <ScopeSelect
                      label={`Scope of ${look.name}`}
                      placed={placed}
                      use={use}
                      onChange={(scope) => change({ scope })}
                    />
                  </td>
                </tr>
              );
            })}
            {correlations.length === 0 && (
              <tr>
                <td colSpan={isService ? 5 : 4} className={styles.note}>
                  No keys yet. Add one of the project’s keys, or make a new one.
                </td>
              </tr>
            )}
          </tbody>
        </table>
      </div>
      <p className={styles.note}>
        <b>Initiates</b> sets the key. <b>Matches</b> requires the same value. <b>Joins</b> sets it if it is empty,
        otherwise matches. <b>Data</b> compares with variables.
      </p>
      {isCreating && (
        <KeyDialog
          catalogue={catalogue}
          onClose={() => setCreating(false)}
          onSubmit={(made, key) => {
            add({ ...draft, catalogue: made }, key.id);
            setCreating(false);
          }}
        />
      )}
    </div>
  );
}
