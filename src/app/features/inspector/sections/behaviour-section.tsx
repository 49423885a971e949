import type { ReactNode } from 'react';
import type { PlacedNode } from '../../../../core/project/elements.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { editNode } from '../edit-element.ts';
import { SavedCount } from '../fields/saved-text.tsx';
import { Section, type SectionProps } from '../section.tsx';
import { isActivity } from '../subject.ts';

interface Flag {
  field: 'nonInterrupting' | 'instantiate' | 'parallel' | 'forCompensation';
  label: string;
  applies: (placed: PlacedNode) => boolean;
}

const ALWAYS_INTERRUPTING = new Set(['error', 'cancel', 'compensate']);
const CATCHING = new Set(['startEvent', 'intermediateCatchEvent', 'boundaryEvent']);

const FLAGS: Flag[] = [
  {
    field: 'nonInterrupting',
    label: 'Does not interrupt',
    applies: ({ node, parent }) =>
      (node.type === 'boundaryEvent' || (node.type === 'startEvent' && parent?.node.triggeredByEvent === true)) &&
      !node.events.some(({ kind }) => ALWAYS_INTERRUPTING.has(kind)),
  },
  {
    field: 'instantiate',
    label: 'Starts the process',
    applies: ({ node, parent }) => !parent && (node.type === 'receiveTask' || node.type === 'eventBasedGateway'),
  },
  {
    field: 'parallel',
    label: 'Needs all of its events',
    applies: ({ node }) =>
      node.type === 'eventBasedGateway' ? node.instantiate === true : CATCHING.has(node.type) && node.events.length > 1,
  },
  { field: 'forCompensation', label: 'Runs only as compensation', applies: ({ node }) => isActivity(node) },
];

export function BehaviourSection({ placed }: SectionProps): ReactNode {
  const { node } = placed;
  const flags = FLAGS.filter(({ field, applies }) => applies(placed) || node[field]);
  if (flags.length === 0) return null;
  return (
    <Section title="Behaviour">
      {flags.map(({ field, label }) => (
        <Checkbox
          key={field}
          label={label}
          isSelected={node[field] ?? false}
          onChange={(isSet) => editNode('Change behaviour', placed, { [field]: isSet || undefined })}
        />
      ))}
      {isActivity(node) && (
        <>
          <SavedCount
            label="Tokens needed to start"
            placeholder="1"
            value={node.startQuantity}
            onSave={(startQuantity) => editNode('Change start quantity', placed, { startQuantity })}
          />
          <SavedCount
            label="Tokens sent when done"
            placeholder="1"
            value={node.completionQuantity}
            onSave={(completionQuantity) => editNode('Change completion quantity', placed, { completionQuantity })}
          />
        </>
      )}
    </Section>
  );
}
