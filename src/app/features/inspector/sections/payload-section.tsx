import type { ReactNode } from 'react';
import type { OutgoingPayload } from '../../../../core/project/diagram.ts';
import { roleOf } from '../../../../core/project/elements.ts';
import { editNode } from '../edit-element.ts';
import { SavedExpression } from '../fields/saved-expression.tsx';
import { Section, type SectionProps } from '../section.tsx';

const FIELDS: { part: keyof OutgoingPayload; label: string; placeholder: string }[] = [
  { part: 'expression', label: 'Payload', placeholder: 'All variables' },
  { part: 'headers', label: 'Headers', placeholder: 'None' },
  { part: 'correlationId', label: 'Correlation ID', placeholder: 'None: the keys decide' },
];

export function PayloadSection({ placed }: SectionProps): ReactNode {
  const { node } = placed;
  const role = roleOf(node);
  if (role !== 'sender' && role !== 'service') return null;
  const change = (changes: OutgoingPayload) =>
    editNode('Change payload', placed, (current) => {
      const payload = { ...current.payload, ...changes };
      return { payload: Object.values(payload).some(Boolean) ? payload : undefined };
    });

  return (
    <Section title={role === 'service' ? 'Service call' : 'What it sends'}>
      {FIELDS.map(({ part, ...field }) => (
        <SavedExpression
          key={part}
          {...field}
          placed={placed}
          value={node.payload?.[part]}
          onSave={(typed) => change({ [part]: typed })}
        />
      ))}
      {role === 'service' && (
        <SavedExpression
          label="Reply"
          placeholder="payload is the request"
          placed={placed}
          value={node.reply}
          onSave={(reply) => editNode('Change reply', placed, { reply })}
        />
      )}
    </Section>
  );
}
