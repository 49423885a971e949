import type { ReactNode } from 'react';
import type { AdHoc } from '../../../../core/project/diagram.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { editNode } from '../edit-element.ts';
import { SavedCondition } from '../fields/saved-expression.tsx';
import { Section, type SectionProps } from '../section.tsx';

export function AdHocSection({ placed }: SectionProps): ReactNode {
  const { adHoc } = placed.node;
  if (!adHoc) return null;
  const change = (changes: Partial<AdHoc>) =>
    editNode('Change ad-hoc subprocess', placed, (node) => ({ adHoc: { ...adHoc, ...node.adHoc, ...changes } }));
  return (
    <Section title="Ad-hoc">
      <Checkbox
        label="One activity at a time"
        isSelected={adHoc.sequential}
        onChange={(sequential) => change({ sequential })}
      />
      <SavedCondition
        label="Done when"
        placeholder="All activities have run"
        placed={placed}
        value={adHoc.completionCondition}
        onSave={(completionCondition) => change({ completionCondition })}
      />
      <Checkbox
        label="Cancel what still runs then"
        isSelected={adHoc.cancelRemaining}
        onChange={(cancelRemaining) => change({ cancelRemaining })}
      />
    </Section>
  );
}
