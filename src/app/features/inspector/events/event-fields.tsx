import type { ReactNode } from 'react';
import type { EventDefinition } from '../../../../core/project/diagram.ts';
import { editNode } from '../edit-element.ts';
import { SavedCondition } from '../fields/saved-expression.tsx';
import { Hint, type SectionProps } from '../section.tsx';
import { CodeFields, LinkFields } from './code-fields.tsx';
import { CompensationFields } from './compensation-fields.tsx';
import { MessageFields } from './message-fields.tsx';
import { TimerFields } from './timer-fields.tsx';

export function EventFields({
  placed,
  event,
  index,
}: SectionProps & { event: EventDefinition; index: number }): ReactNode {
  const onChange = (changes: object) =>
    editNode(`Change ${event.kind} event`, placed, ({ events }) => ({
      events: events.map((current, at) =>
        at === index && current.kind === event.kind ? { ...current, ...changes } : current,
      ),
    }));
  const props = { placed, index, onChange };
  switch (event.kind) {
    case 'message':
    case 'signal':
      return <MessageFields {...props} event={event} />;
    case 'timer':
      return <TimerFields {...props} event={event} />;
    case 'error':
    case 'escalation':
      return <CodeFields {...props} event={event} />;
    case 'link':
      return <LinkFields {...props} event={event} />;
    case 'compensate':
      return <CompensationFields {...props} event={event} />;
    case 'conditional':
      return (
        <SavedCondition
          label="Condition"
          placeholder="stock > 0"
          placed={placed}
          value={event.condition}
          onSave={(condition) => onChange({ condition })}
        />
      );
    case 'terminate':
      return <Hint>Ends every token of the process or subprocess around it.</Hint>;
    case 'cancel':
      return <Hint>A cancelled transaction compensates what it has completed.</Hint>;
  }
}
