import type { ReactNode } from 'react';
import { roleOf } from '../../../../core/project/elements.ts';
import { itemsOf } from '../../../../core/project/usages.ts';
import { useProjectModel } from '../../../workspace/store.ts';
import { editNode } from '../edit-element.ts';
import { SavedText } from '../fields/saved-text.tsx';
import { Section, type SectionProps } from '../section.tsx';

export function ConversationSection({ placed }: SectionProps): ReactNode {
  const project = useProjectModel();
  const { node } = placed;
  if (!roleOf(node) || !node.events.some(({ kind }) => kind === 'message')) return null;
  return (
    <Section>
      <SavedText
        label="Conversation"
        placeholder="Default"
        value={node.conversation}
        suggestions={itemsOf(project, 'conversation').map(({ name }) => name)}
        explain={() => ({ description: 'A reply without a key returns to its partner in the conversation.' })}
        onSave={(text) => editNode('Change conversation', placed, { conversation: text.trim() || undefined })}
      />
    </Section>
  );
}
