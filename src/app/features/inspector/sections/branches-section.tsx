import type { ReactNode } from 'react';
import type { SequenceFlow } from '../../../../core/project/diagram.ts';
import { labelOf, type PlacedNode } from '../../../../core/project/elements.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { editElement, editNode } from '../edit-element.ts';
import { SavedCondition } from '../fields/saved-expression.tsx';
import { Hint, Section, type SectionProps } from '../section.tsx';
import { isActivity, outgoingOf } from '../subject.ts';

const DECIDING = new Set(['exclusiveGateway', 'inclusiveGateway', 'complexGateway']);
const NO_DEFAULT = ' none';

const decides = ({ node }: PlacedNode): boolean => DECIDING.has(node.type) || isActivity(node);

function nameOfFlow({ container }: PlacedNode, flow: SequenceFlow): string {
  const target = container.nodes.find(({ id }) => id === flow.target);
  return flow.name.trim() || !target ? labelOf(flow) : `To ${labelOf(target)}`;
}

function FlowCondition({ source, flow, label }: { source: PlacedNode; flow: SequenceFlow; label: string }): ReactNode {
  return (
    <SavedCondition
      label={label}
      placeholder={source.node.defaultFlow === flow.id ? 'When no other flow is taken' : 'No condition'}
      placed={source}
      value={flow.condition}
      onSave={(condition) => editElement('Change condition', { file: source.file, element: flow.id }, { condition })}
    />
  );
}

/** The conditions of all flows that leave a gateway or activity. */
export function BranchesSection({ placed }: SectionProps): ReactNode {
  const flows = outgoingOf(placed);
  const isGateway = DECIDING.has(placed.node.type);
  if (!decides(placed) || flows.length < (isGateway ? 1 : 2)) return null;
  const options = flows.map((flow) => ({ id: flow.id, label: nameOfFlow(placed, flow) }));
  return (
    <Section title="Conditions">
      {flows.map((flow) => (
        <FlowCondition key={flow.id} source={placed} flow={flow} label={nameOfFlow(placed, flow)} />
      ))}
      <Select
        label="Default flow"
        description="It is taken when no condition holds, and loses its own."
        options={[{ id: NO_DEFAULT, label: 'None' }, ...options]}
        value={placed.node.defaultFlow ?? NO_DEFAULT}
        onChange={(id) => editNode('Change default flow', placed, { defaultFlow: id === NO_DEFAULT ? undefined : id })}
      />
      {isGateway && flows.length > 1 && flows.every(({ condition }) => !condition) && (
        <Hint>Without conditions, a simulation asks you which way to go.</Hint>
      )}
    </Section>
  );
}

/** The same fields for one selected flow. */
export function FlowSection({ source, flow }: { source: PlacedNode; flow: SequenceFlow }): ReactNode {
  if (!decides(source) && !flow.condition) {
    return (
      <Section>
        <Hint>
          Only a flow that leaves an activity, or an exclusive, inclusive or complex gateway, has a condition.
        </Hint>
      </Section>
    );
  }
  return (
    <Section>
      <FlowCondition source={source} flow={flow} label="Condition" />
      {decides(source) && (
        <Checkbox
          label="Default flow"
          description="Taken when no other flow’s condition holds. It loses its own condition."
          isSelected={source.node.defaultFlow === flow.id}
          onChange={(isDefault) =>
            editNode('Change default flow', source, { defaultFlow: isDefault ? flow.id : undefined })
          }
        />
      )}
    </Section>
  );
}
