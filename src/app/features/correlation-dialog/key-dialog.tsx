import { ArrowLeft, ArrowRight, Plus, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Catalogue, CorrelationKey, CorrelationProperty } from '../../../core/project/catalogue.ts';
import { findNameFault } from '../../../core/project/refactor/names.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PickList } from '../../ui/pick-list.tsx';
import { TextField } from '../../ui/text-field.tsx';
import styles from './key-dialog.module.css';
import { PropertyDialog } from './property-dialog.tsx';

interface KeyDialogProps {
  catalogue: Catalogue;
  /** The key to edit, which keeps its id. */
  correlationKey?: CorrelationKey;
  /** The catalogue has the key, and the properties that were made in the dialog. */
  onSubmit: (catalogue: Catalogue, key: CorrelationKey) => void;
  onClose: () => void;
}

const optionOf = ({ id, name, type }: CorrelationProperty) => ({ id, label: name, detail: type, icon: Tag });

export function KeyDialog({ catalogue, correlationKey: edited, onSubmit, onClose }: KeyDialogProps): ReactNode {
  const [name, setName] = useState(edited?.name ?? '');
  const [properties, setProperties] = useState(catalogue.properties);
  const [selected, setSelected] = useState(edited?.properties ?? []);
  const [marked, setMarked] = useState<string[]>([]);
  const [isCreating, setCreating] = useState(false);
  const [wasSubmitted, setSubmitted] = useState(false);
  const fault = findNameFault({ catalogue, diagrams: [] }, 'key', name, edited?.id);
  const toAdd = marked.filter((id) => !selected.includes(id));
  const toRemove = marked.filter((id) => selected.includes(id));

  function move(ids: string[]): void {
    setSelected([...new Set(selected).symmetricDifference(new Set(ids))]);
    setMarked(marked.filter((id) => !ids.includes(id)));
  }

  function submit(): void {
    setSubmitted(true);
    if (fault || selected.length === 0) return;
    const key = { id: name.trim(), ...edited, name: name.trim(), properties: selected };
    const keys = edited ? catalogue.keys.map((other) => (other.id === key.id ? key : other)) : [...catalogue.keys, key];
    onSubmit({ ...catalogue, properties, keys }, key);
  }

  return (
    <Dialog
      title={`${edited ? 'Edit' : 'Create'} Correlation Key`}
      subtitle="The properties that together name one instance, in any file of the project"
      width={620}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField
        label="Name"
        autoFocus
        value={name}
        onChange={setName}
        error={name || wasSubmitted ? fault : undefined}
      />
      <div className={styles.lists}>
        <PickList
          label="Correlation Properties"
          action={
            <LinkButton icon={Plus} onPress={() => setCreating(true)}>
              New
            </LinkButton>
          }
          options={properties.filter(({ id }) => !selected.includes(id)).map(optionOf)}
          empty="Make a property with New."
          marked={toAdd}
          onMark={(ids) => setMarked([...ids, ...toRemove])}
          onActivate={(id) => move([id])}
        />
        <div className={styles.moves}>
          <Button icon={ArrowRight} isDisabled={toAdd.length === 0} onPress={() => move(toAdd)}>
            Select
          </Button>
          <Button icon={ArrowLeft} isDisabled={toRemove.length === 0} onPress={() => move(toRemove)}>
            Remove
          </Button>
        </div>
        <PickList
          label="Selected"
          options={selected.map((id) =>
            optionOf(properties.find((property) => property.id === id) ?? { id, name: id, type: 'string' }),
          )}
          empty="Mark properties and press Select."
          marked={toRemove}
          onMark={(ids) => setMarked([...toAdd, ...ids])}
          onActivate={(id) => move([id])}
        />
      </div>
      {wasSubmitted && selected.length === 0 && (
        <Callout tone="danger" role="alert">
          Select at least one property.
        </Callout>
      )}
      {isCreating && (
        <PropertyDialog
          catalogue={{ ...catalogue, properties }}
          onClose={() => setCreating(false)}
          onSubmit={(property) => {
            setProperties([...properties, property]);
            setMarked([...marked, property.id]);
            setCreating(false);
          }}
        />
      )}
    </Dialog>
  );
}
