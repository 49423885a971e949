import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EventDefinition } from '../../../../core/project/diagram.ts';
import { type PlacedNode, roleOf } from '../../../../core/project/elements.ts';
import { LinkButton } from '../../../ui/button.tsx';
import { EVENT_ICONS } from '../../../ui/element-icon.ts';
import { MenuButton } from '../../../ui/menu.tsx';
import { editNode } from '../edit-element.ts';
import { EventFields } from '../events/event-fields.tsx';
import { Section, type SectionProps } from '../section.tsx';

const TRIGGERS = {
  Message: { kind: 'message' },
  Signal: { kind: 'signal' },
  Timer: { kind: 'timer' },
  Conditional: { kind: 'conditional' },
  Error: { kind: 'error' },
  Escalation: { kind: 'escalation' },
  Compensation: { kind: 'compensate', waitForCompletion: true },
} satisfies Record<string, EventDefinition>;

/** The triggers that BPMN lets this event combine. */
function triggersFor({ node, parent }: PlacedNode): (keyof typeof TRIGGERS)[] {
  if (node.events.some(({ kind }) => kind === 'link')) return [];
  const caught = ['Message', 'Signal', 'Timer', 'Conditional'] as const;
  const thrown = ['Message', 'Signal', 'Escalation', 'Compensation'] as const;
  if (node.type === 'boundaryEvent' || (node.type === 'startEvent' && parent?.node.triggeredByEvent))
    return [...caught, 'Error', 'Escalation'];
  if (node.type === 'intermediateCatchEvent' || (node.type === 'startEvent' && !parent)) return [...caught];
  if (node.type === 'endEvent') return [...thrown, 'Error'];
  return node.type === 'intermediateThrowEvent' ? [...thrown] : [];
}

export function EventsSection({ placed }: SectionProps): ReactNode {
  const { events } = placed.node;
  const remove = (index: number) =>
    editNode('Remove trigger', placed, (node) => {
      const left = node.events.toSpliced(index, 1);
      return { events: left, correlations: roleOf({ ...node, events: left }) ? node.correlations : [] };
    });
  return events.map((event, index) => (
    <Section
      key={`${index} ${event.kind}`}
      title={events.length > 1 ? `Trigger ${index + 1}` : undefined}
      aside={
        <LinkButton aria-label={`Remove trigger ${index + 1}`} onPress={() => remove(index)}>
          Remove
        </LinkButton>
      }
    >
      <EventFields placed={placed} event={event} index={index} />
    </Section>
  ));
}

/** A second trigger makes a multiple event. */
export function AddTriggerSection({ placed }: SectionProps): ReactNode {
  const items = triggersFor(placed).map((label) => ({
    label,
    icon: EVENT_ICONS[TRIGGERS[label].kind],
    onAction: () => void editNode('Add trigger', placed, ({ events }) => ({ events: [...events, TRIGGERS[label]] })),
  }));
  if (items.length === 0) return null;
  return (
    <Section>
      <div>
        <MenuButton items={items}>
          <LinkButton icon={Plus}>Add trigger</LinkButton>
        </MenuButton>
      </div>
    </Section>
  );
}
