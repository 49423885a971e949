import type { ReactNode } from 'react';
import { editNode } from '../edit-element.ts';
import { SavedCondition } from '../fields/saved-expression.tsx';
import { Section, type SectionProps } from '../section.tsx';

export function ActivationSection({ placed }: SectionProps): ReactNode {
  if (placed.node.type !== 'complexGateway') return null;
  return (
    <Section>
      <SavedCondition
        label="Activation condition"
        placeholder="activationCount >= 2"
        placed={placed}
        value={placed.node.activationCondition}
        onSave={(activationCondition) => editNode('Change activation condition', placed, { activationCondition })}
      />
    </Section>
  );
}
