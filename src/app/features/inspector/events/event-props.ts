import type { EventDefinition } from '../../../../core/project/diagram.ts';
import type { PlacedNode } from '../../../../core/project/elements.ts';
import type { Saved } from '../edit-element.ts';

type EventOf<Kind, Event = EventDefinition> = Event extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Event
    : never
  : never;

export interface EventProps<Kind extends EventDefinition['kind']> {
  placed: PlacedNode;
  event: EventOf<Kind>;
  /** Its position among the node's events. */
  index: number;
  onChange: (changes: Partial<EventOf<Kind>>) => Saved;
}
