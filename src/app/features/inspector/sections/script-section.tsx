import type { ReactNode } from 'react';
import type { FlowNode } from '../../../../core/project/diagram.ts';
import { editNode } from '../edit-element.ts';
import { SavedText } from '../fields/saved-text.tsx';
import { Hint, Section, type SectionProps } from '../section.tsx';

export function ScriptSection({ placed }: SectionProps): ReactNode {
  const { type, script } = placed.node;
  if (type !== 'scriptTask') return null;
  const change = (changes: Partial<FlowNode['script']>) =>
    editNode('Change script', placed, (node) => {
      const changed = { text: '', ...node.script, ...changes };
      return { script: changed.text || changed.format ? changed : undefined };
    });
  return (
    <Section>
      <SavedText label="Script" mono multiline value={script?.text} onSave={(text) => change({ text })} />
      <SavedText
        label="Script format"
        labelPlacement="beside"
        size="control"
        value={script?.format}
        onSave={(text) => change({ format: text.trim() || undefined })}
      />
      <Hint>
        Scripts in other languages than FEEL are kept but never run. Assignments set the variables in a simulation.
      </Hint>
    </Section>
  );
}
