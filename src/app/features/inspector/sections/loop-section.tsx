import type { ReactNode } from 'react';
import { feel } from '../../../../core/expressions/expression.ts';
import type { FlowNode, MultiInstance, StandardLoop } from '../../../../core/project/diagram.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { editNode } from '../edit-element.ts';
import { SavedCondition, SavedExpression } from '../fields/saved-expression.tsx';
import { SavedCount, SavedText } from '../fields/saved-text.tsx';
import { Section, type SectionProps } from '../section.tsx';
import { isActivity } from '../subject.ts';

const REPEATS = [
  { id: 'once', label: 'Once' },
  { id: 'standard', label: 'While a condition holds' },
  { id: 'parallel', label: 'Multi-instance, in parallel' },
  { id: 'sequential', label: 'Multi-instance, in sequence' },
] as const;
type Repeat = (typeof REPEATS)[number]['id'];

function repeatOf({ loop }: FlowNode): Repeat {
  if (loop?.kind === 'multiInstance') return loop.sequential ? 'sequential' : 'parallel';
  return loop ? 'standard' : 'once';
}

function loopFor(repeat: Repeat, { loop }: FlowNode): FlowNode['loop'] {
  if (repeat === 'once') return undefined;
  if (repeat === 'standard') return loop?.kind === 'standard' ? loop : { kind: 'standard', testBefore: false };
  return { ...(loop?.kind === 'multiInstance' && loop), kind: 'multiInstance', sequential: repeat === 'sequential' };
}

function StandardFields({ placed, loop }: SectionProps & { loop: StandardLoop }): ReactNode {
  const change = (changes: Partial<StandardLoop>) =>
    editNode('Change loop', placed, (node) =>
      node.loop?.kind === 'standard' ? { loop: { ...node.loop, ...changes } } : {},
    );
  return (
    <>
      <SavedCondition
        label="Loop condition"
        placeholder="loopCounter < 3"
        placed={placed}
        value={loop.condition}
        onSave={(condition) => change({ condition })}
      />
      <Checkbox
        label="Test before the first run"
        isSelected={loop.testBefore}
        onChange={(testBefore) => change({ testBefore })}
      />
      <SavedCount
        label="Most runs"
        placeholder="No limit"
        value={loop.maximum}
        onSave={(maximum) => change({ maximum })}
      />
    </>
  );
}

function MultiInstanceFields({ placed, loop }: SectionProps & { loop: MultiInstance }): ReactNode {
  const change = (changes: (current: MultiInstance) => Partial<MultiInstance>) =>
    editNode('Change loop', placed, (node) =>
      node.loop?.kind === 'multiInstance' ? { loop: { ...node.loop, ...changes(node.loop) } } : {},
    );
  return (
    <>
      <SavedExpression
        label="For each in"
        placeholder="A list"
        placed={placed}
        value={loop.forEach?.in}
        onSave={(list) => change(({ forEach }) => ({ forEach: list && { in: list, as: forEach?.as ?? 'item' } }))}
      />
      <SavedText
        label="Item variable"
        labelPlacement="beside"
        size="control"
        mono
        placeholder="item"
        value={loop.forEach?.as}
        onSave={(text) =>
          change(({ forEach }) => ({ forEach: { in: forEach?.in ?? feel('[]'), as: text.trim() || 'item' } }))
        }
      />
      <SavedCondition
        label="Number of instances"
        placeholder="One for each item"
        placed={placed}
        value={loop.cardinality}
        onSave={(cardinality) => change(() => ({ cardinality }))}
      />
      <SavedCondition
        label="Completion condition"
        placeholder="All have completed"
        placed={placed}
        value={loop.completionCondition}
        onSave={(completionCondition) => change(() => ({ completionCondition }))}
      />
    </>
  );
}

export function LoopSection({ placed }: SectionProps): ReactNode {
  const { node } = placed;
  if (!isActivity(node)) return null;
  return (
    <Section>
      <Select
        label="Repeat"
        options={REPEATS}
        value={repeatOf(node)}
        onChange={(repeat) => editNode('Change loop', placed, (current) => ({ loop: loopFor(repeat, current) }))}
      />
      {node.loop?.kind === 'standard' && <StandardFields placed={placed} loop={node.loop} />}
      {node.loop?.kind === 'multiInstance' && <MultiInstanceFields placed={placed} loop={node.loop} />}
    </Section>
  );
}
