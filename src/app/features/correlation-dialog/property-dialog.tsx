import { type ReactNode, useState } from 'react';
import type { Catalogue, CorrelationProperty } from '../../../core/project/catalogue.ts';
import { findNameFault } from '../../../core/project/refactor/names.ts';
import { PROPERTY_TYPES, type PropertyType } from '../../../core/values/property-type.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';

const EQUALITY: Record<PropertyType, string> = {
  string: 'Equal when the characters are the same: 007 is not 7, and case counts.',
  int: 'A whole number of any size: 007 equals 7.',
  double: 'A floating-point number. Digits past the 17th are lost.',
  decimal: 'An exact number: 1.10 equals 1.1.',
  boolean: 'True or false; as text also 1 and 0.',
  time: 'An ISO 8601 date or date-time. Equal when it is the same instant.',
};

interface PropertyDialogProps {
  catalogue: Catalogue;
  /** The property to edit, which keeps its id. */
  property?: CorrelationProperty;
  /** What a new property starts with. */
  proposal?: Pick<CorrelationProperty, 'name' | 'type'>;
  onSubmit: (property: CorrelationProperty) => void;
  onClose: () => void;
}

export function PropertyDialog({
  catalogue,
  property,
  proposal = property,
  onSubmit,
  onClose,
}: PropertyDialogProps): ReactNode {
  const [name, setName] = useState(proposal?.name ?? '');
  const [type, setType] = useState(proposal?.type ?? 'string');
  const [wasSubmitted, setSubmitted] = useState(false);
  const fault = findNameFault({ catalogue, diagrams: [] }, 'property', name, property?.id);
  return (
    <Dialog
      title={`${property ? 'Edit' : 'Create'} Correlation Property`}
      subtitle="One value that tells instances apart, such as an order number"
      onClose={onClose}
      onSubmit={() =>
        fault ? setSubmitted(true) : onSubmit({ id: name.trim(), ...property, name: name.trim(), type })
      }
    >
      <TextField
        label="Name"
        autoFocus
        value={name}
        onChange={setName}
        error={name || wasSubmitted ? fault : undefined}
      />
      <Select
        label="Type"
        options={PROPERTY_TYPES.map((id) => ({ id, label: id }))}
        value={type}
        onChange={setType}
        description={EQUALITY[type]}
      />
    </Dialog>
  );
}
