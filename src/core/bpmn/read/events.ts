import type { Condition, EventDefinition } from '../../project/diagram.ts';
import type { BpmnElement } from '../element.ts';
import { is } from '../moddle.ts';

export const TIMER_PROPERTIES = { date: 'timeDate', duration: 'timeDuration', cycle: 'timeCycle' } as const;
type TimerKind = keyof typeof TIMER_PROPERTIES;

/** What a `bpmn:message` or `bpmn:signal` goes by. */
export const nameOf = (root: BpmnElement | undefined): string | undefined =>
  root?.name?.trim() ? root.name : root?.id;

/** What a `bpmn:error` or `bpmn:escalation` goes by. */
export const codeOf = (root: BpmnElement | undefined): string | undefined =>
  root?.errorCode || root?.escalationCode || nameOf(root);

export const isMessageTask = (element: BpmnElement): boolean =>
  element.$type === 'bpmn:SendTask' || element.$type === 'bpmn:ReceiveTask' || element.runsAs !== undefined;

/** The elements that say what a node sends or waits for. A send or receive task says it itself. */
export const eventDefinitionsOf = (element: BpmnElement): BpmnElement[] =>
  isMessageTask(element) ? [element] : [...(element.eventDefinitions ?? []), ...(element.eventDefinitionRef ?? [])];

export const ownMessageOf = (element: BpmnElement): BpmnElement | undefined =>
  eventDefinitionsOf(element).find(({ messageRef }) => messageRef)?.messageRef;

export function kindOf(definition: BpmnElement): EventDefinition['kind'] | undefined {
  if (isMessageTask(definition)) return 'message';
  const kind = /^bpmn:(\w+)EventDefinition$/.exec(definition.$type)?.[1]?.toLowerCase();
  return is(definition, 'bpmn:EventDefinition') ? (kind as EventDefinition['kind'] | undefined) : undefined;
}

interface EventContext {
  /** The message that the node's message flows give it. */
  drawnMessage: () => BpmnElement | undefined;
  condition: (expression: BpmnElement | undefined) => Condition | undefined;
}

export function readEvent(definition: BpmnElement, context: EventContext): EventDefinition | undefined {
  const kind = kindOf(definition);
  switch (kind) {
    case 'message':
      return { kind, name: nameOf(definition.messageRef ?? context.drawnMessage()) };
    case 'signal':
      return { kind, name: nameOf(definition.signalRef) };
    case 'error':
    case 'escalation':
      return { kind, code: codeOf(definition.errorRef ?? definition.escalationRef) };
    case 'timer': {
      const given = (Object.keys(TIMER_PROPERTIES) as TimerKind[]).filter(
        (timer) => definition[TIMER_PROPERTIES[timer]],
      );
      const valueOf = (timer: TimerKind): string | undefined =>
        definition[TIMER_PROPERTIES[timer]]?.body?.trim() || undefined;
      const timer = given.find(valueOf) ?? given[0];
      return { kind, timer, value: timer && valueOf(timer) };
    }
    case 'conditional':
      return { kind, condition: context.condition(definition.condition) };
    case 'link':
      return { kind, name: definition.name || definition.target?.name || '' };
    case 'compensate':
      return { kind, activity: definition.activityRef?.id, waitForCompletion: definition.waitForCompletion !== false };
    default:
      return kind && { kind };
  }
}
