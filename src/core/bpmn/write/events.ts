import type { EventDefinition } from '../../project/diagram.ts';
import { capitalized } from '../../wording.ts';
import type { BpmnElement } from '../element.ts';
import { allWithin, closest, create, is } from '../moddle.ts';
import { codeOf, eventDefinitionsOf, isMessageTask, kindOf, nameOf, TIMER_PROPERTIES } from '../read/events.ts';
import { expressionFor } from './expressions.ts';
import { rootNamed, type Update } from './update.ts';

/** Reuses each definition that keeps its kind, so that its id and other vendors' extensions stay. */
export function writeEvents(element: BpmnElement, events: EventDefinition[], update: Update): void {
  if (isMessageTask(element)) return update(element, propertiesOf(element, events[0] ?? { kind: 'message' }, update));
  if (!is(element, 'bpmn:Event')) return;

  const unused = eventDefinitionsOf(element);
  const definitions = events.map((event) => {
    const at = unused.findIndex((definition) => kindOf(definition) === event.kind);
    const type = `bpmn:${capitalized(event.kind)}EventDefinition`;
    const [reused] = at === -1 ? [] : unused.splice(at, 1);
    // Other events may refer to a definition at the root, so this event gets one of its own.
    const definition = reused?.$parent === element ? reused : create(element, type);
    update(definition, propertiesOf(definition, event, update));
    return definition;
  });
  update(element, { eventDefinitions: definitions, eventDefinitionRef: element.eventDefinitionRef && [] });
}

function propertiesOf(definition: BpmnElement, event: EventDefinition, update: Update): Partial<BpmnElement> {
  switch (event.kind) {
    case 'message':
    case 'signal':
    case 'error':
    case 'escalation': {
      const reference = `${event.kind}Ref` as const;
      const name = 'code' in event ? event.code : 'name' in event ? event.name : undefined;
      const current = definition[reference];
      if (name === ('code' in event ? codeOf(current) : nameOf(current))) return {};
      return { [reference]: name ? rootNamed(definition, event.kind, name, update) : undefined };
    }
    case 'timer':
      return Object.fromEntries(
        Object.entries(TIMER_PROPERTIES).map(([timer, property]) => {
          const value = timer === event.timer ? { text: event.value ?? '' } : undefined;
          return [property, expressionFor(definition, definition[property], value, update)];
        }),
      );
    case 'conditional':
      // The schema requires the element, even when it is empty.
      return { condition: expressionFor(definition, definition.condition, event.condition ?? { text: '' }, update) };
    case 'link':
      return { name: event.name };
    case 'compensate': {
      const activityRef = allWithin(closest(definition, 'bpmn:Process')!).find(({ id }) => id && id === event.activity);
      return { activityRef, waitForCompletion: event.waitForCompletion };
    }
    default:
      return {};
  }
}
