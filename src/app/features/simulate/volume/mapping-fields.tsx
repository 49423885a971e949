import type { ReactNode } from 'react';
import { itemsOf } from '../../../../core/project/usages.ts';
import type { ColumnOutline, Survey } from '../../../../core/scenario/volume/log/survey.ts';
import { formatCount } from '../../../../core/wording.ts';
import type { Option } from '../../../ui/option-list.tsx';
import { Select } from '../../../ui/select.tsx';
import table from '../../../ui/table.module.css';
import { TextField } from '../../../ui/text-field.tsx';
import { useWorkspace } from '../../../workspace/store.ts';
import { type Choices, withTargets } from './replay-draft.ts';
import styles from './volume.module.css';

const LEAVE_OUT = { id: '\0', label: 'Leave out' };
const AS_SHOWN = { id: 'shown', label: 'As the log shows' } as const;

const ROLES: Option[] = [
  { id: 'name', label: 'Message name' },
  { id: 'time', label: 'Time' },
  { id: 'payload.', label: 'Payload field' },
  { id: 'payload', label: 'Whole payload' },
  { id: 'id', label: 'Message id' },
  { id: 'correlationId', label: 'Correlation ID' },
  { id: 'headers.', label: 'Header' },
  LEAVE_OUT,
];

interface MappingFieldsProps {
  outline: ColumnOutline[];
  names: Survey['names'];
  choices: Choices;
  onChange: (change: Choices) => void;
}

function ColumnRow({
  column,
  sample,
  target,
  onChange,
}: ColumnOutline & { onChange: (target: string) => void }): ReactNode {
  const [, prefix, path = ''] = /^(payload\.|headers\.)(.*)/s.exec(target) ?? [];
  const chooseRole = (role: string): void =>
    onChange(role === LEAVE_OUT.id ? '' : role.endsWith('.') ? role + (path || column) : role);
  return (
    <tr>
      <th scope="row">{column}</th>
      <td className={styles.sample}>{sample}</td>
      <td>
        <Select
          label={`Use of ${column}`}
          labelPlacement="hidden"
          size="control"
          options={ROLES}
          value={prefix ?? (target || LEAVE_OUT.id)}
          onChange={chooseRole}
        />
      </td>
      <td>
        {prefix && (
          <TextField
            label={`Path of ${column}`}
            labelPlacement="hidden"
            size="control"
            mono
            value={path}
            onChange={(typed) => onChange(prefix + typed)}
          />
        )}
      </td>
    </tr>
  );
}

/** What each column gives, which message each name is, and how dates and numbers are written. */
export function MappingFields({ outline, names, choices, onChange }: MappingFieldsProps): ReactNode {
  const project = useWorkspace((workspace) => workspace.project);
  const known = new Set((['message', 'signal'] as const).flatMap((kind) => itemsOf(project, kind).map(({ id }) => id)));
  const messages = Array.from(known, (id) => ({ id, label: id }));
  const columns = withTargets(outline, choices);
  const renamed = new Map(Object.entries(choices.names ?? {}));
  const messageFor = (name: string): string | undefined =>
    renamed.has(name) ? (renamed.get(name) ?? LEAVE_OUT.id) : known.has(name) ? name : undefined;
  return (
    <>
      <div className={table.frame}>
        <table aria-label="Columns" className={`${table.table} ${styles.columns}`}>
          <thead>
            <tr>
              <th>Column</th>
              <th>First value</th>
              <th>Use as</th>
              <th>Path</th>
            </tr>
          </thead>
          <tbody>
            {columns.map((one) => (
              <ColumnRow
                key={one.column}
                {...one}
                onChange={(target) => onChange({ targets: new Map(choices.targets).set(one.column, target) })}
              />
            ))}
          </tbody>
        </table>
      </div>
      <div className={styles.choices}>
        {!columns.some(({ target }) => target === 'name') && (
          <Select
            label="Every row is"
            options={messages}
            value={choices.message}
            onChange={(message) => onChange({ message })}
          />
        )}
        {names.map(({ name, count }) => (
          <Select
            key={name}
            label={`${name} (${formatCount(count)})`}
            options={[...messages, LEAVE_OUT]}
            value={messageFor(name)}
            placeholder="Choose its message…"
            onChange={(id) => onChange({ names: { ...choices.names, [name]: id === LEAVE_OUT.id ? null : id } })}
          />
        ))}
      </div>
      <div className={styles.choices}>
        <Select
          label="Dates"
          options={[
            AS_SHOWN,
            { id: 'day-first', label: 'Day first', detail: '31/01' },
            { id: 'month-first', label: 'Month first', detail: '01/31' },
          ]}
          value={choices.dates ?? AS_SHOWN.id}
          onChange={(id) => onChange({ dates: id === AS_SHOWN.id ? undefined : id })}
        />
        <Select
          label="Decimal sign"
          options={[
            AS_SHOWN,
            { id: 'point', label: 'Point', detail: '1,280.50' },
            { id: 'comma', label: 'Comma', detail: '1.280,50' },
          ]}
          value={choices.decimal ?? AS_SHOWN.id}
          onChange={(id) => onChange({ decimal: id === AS_SHOWN.id ? undefined : id })}
        />
      </div>
    </>
  );
}
