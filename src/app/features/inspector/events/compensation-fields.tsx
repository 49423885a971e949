import type { ReactNode } from 'react';
import { isThrowing, labelOf } from '../../../../core/project/elements.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { Hint } from '../section.tsx';
import { isActivity } from '../subject.ts';
import type { EventProps } from './event-props.ts';

const EVERY_ACTIVITY = ' all';

export function CompensationFields({ placed, event, onChange }: EventProps<'compensate'>): ReactNode {
  const { node, container, parent } = placed;
  if (node.type === 'startEvent') return <Hint>Runs when the subprocess around it is compensated.</Hint>;
  if (!isThrowing(node)) {
    const handler = container.nodes.find(({ id }) => id === node.compensationHandler);
    return (
      <Hint>
        {handler ? `Compensates with ${labelOf(handler)}.` : 'Connect this event to the activity that compensates.'}
      </Hint>
    );
  }
  // An event subprocess compensates the activities around it.
  const nodes = [...container.nodes, ...(parent?.node.triggeredByEvent ? parent.container.nodes : [])];
  const activities = nodes.filter((other) => isActivity(other) && !other.forCompensation);
  return (
    <>
      <Select
        label="Activity to compensate"
        options={[
          { id: EVERY_ACTIVITY, label: 'All that have completed' },
          ...activities.map((activity) => ({ id: activity.id, label: labelOf(activity) })),
        ]}
        value={event.activity ?? EVERY_ACTIVITY}
        onChange={(id) => onChange({ activity: id === EVERY_ACTIVITY ? undefined : id })}
      />
      <Checkbox
        label="Wait for completion"
        isSelected={event.waitForCompletion}
        onChange={(waitForCompletion) => onChange({ waitForCompletion })}
      />
    </>
  );
}
