import type { ReactNode } from 'react';
import { TASK_TYPES } from '../../../../core/project/diagram.ts';
import { asIsoDuration, explainDuration } from '../../correlation-dialog/explain-time.ts';
import { editNode } from '../edit-element.ts';
import { SavedText } from '../fields/saved-text.tsx';
import { Section, type SectionProps } from '../section.tsx';

export function DurationSection({ placed }: SectionProps): ReactNode {
  const { type, duration } = placed.node;
  if (!TASK_TYPES.some((task) => task === type)) return null;
  const without =
    type === 'userTask' ? 'Without one, it waits until someone completes it.' : 'Without one, it takes no time.';
  return (
    <Section>
      <SavedText
        label="Duration"
        placeholder="PT15M"
        mono
        value={duration}
        explain={(text) => (text.trim() ? explainDuration(text) : { description: without })}
        onSave={(text) => editNode('Change duration', placed, { duration: asIsoDuration(text) || undefined })}
      />
    </Section>
  );
}
