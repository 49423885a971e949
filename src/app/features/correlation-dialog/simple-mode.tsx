import { Plus, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  chooseProperty,
  clearProperty,
  setInitiates,
  setSimpleAlias,
} from '../../../core/project/correlation/simple-mode.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { KeyChip } from '../../ui/key-chip.tsx';
import { keyLook } from '../../ui/key-color.ts';
import { Select } from '../../ui/select.tsx';
import { AliasField } from './alias-field.tsx';
import { AliasOrigin } from './alias-origin.tsx';
import styles from './correlation-dialog.module.css';
import type { DraftProps } from './draft-view.ts';
import { PropertyDialog } from './property-dialog.tsx';
import { ReadingCallout, TypeProposal } from './reading.tsx';

const NO_PROPERTY = ' none';

export function SimpleMode({ view, onChange }: DraftProps): ReactNode {
  const [isCreating, setCreating] = useState(false);
  const {
    draft,
    rows: [row],
  } = view;
  const [correlation] = draft.correlations;
  const { properties } = draft.catalogue;
  const initiates = (correlation ?? draft.pending).mode === 'initiate';
  const proposed = row && draft.implied.properties.includes(row.property.id) ? row.property : undefined;
  const noun = view.placed.node.type.endsWith('Event') ? 'event' : 'task';

  function choose(id: string): void {
    const property = properties.find((candidate) => candidate.id === id);
    if (property?.id === row?.property.id) return;
    onChange(
      property ? chooseProperty(draft, property) : { ...clearProperty(draft), pending: { mode: draft.pending.mode } },
    );
  }

  return (
    <>
      <div className={styles.stack}>
        <div className={styles.withButton}>
          <Select
            label="Property"
            autoFocus={draft.newMessage === undefined}
            placeholder={properties.length > 0 ? 'Choose a property' : 'Make a property with New'}
            options={[
              ...properties.map(({ id, name, type }) => ({ id, label: name, detail: type, icon: Tag })),
              { id: NO_PROPERTY, label: 'No correlation' },
            ]}
            value={row?.property.id}
            onChange={choose}
          />
          <Button size="field" icon={Plus} onPress={() => setCreating(true)}>
            New
          </Button>
        </div>
        {correlation && (
          <p className={styles.note}>
            {proposed && 'A new property, from the sample. '}
            {draft.implied.keys.includes(correlation.key) ? 'Makes' : 'Uses'} the key{' '}
            <KeyChip {...keyLook(draft.catalogue, correlation.key)} /> which has only this property.
          </p>
        )}
      </div>
      <Checkbox
        label="Initiates"
        description={
          initiates
            ? `This ${noun} sets the value. It cannot change afterwards.`
            : `When off, this ${noun} must match the value that an earlier step set.`
        }
        isSelected={initiates}
        onChange={(isOn) => onChange(setInitiates(draft, isOn))}
      />
      <div className={styles.stack}>
        <AliasField
          label="Correlation Property Alias"
          view={view}
          type={row?.property.type}
          value={row ? row.expression : draft.pending.alias}
          onChange={(expression) => onChange(setSimpleAlias(draft, expression))}
        />
        {row && (
          <>
            <ReadingCallout row={row} />
            <TypeProposal view={view} row={row} onChange={onChange} />
            <AliasOrigin view={view} row={row} onChange={onChange} />
          </>
        )}
      </div>
      {isCreating && (
        <PropertyDialog
          catalogue={clearProperty(draft).catalogue}
          proposal={proposed}
          onClose={() => setCreating(false)}
          onSubmit={(property) => {
            onChange(chooseProperty(draft, property));
            setCreating(false);
          }}
        />
      )}
    </>
  );
}
