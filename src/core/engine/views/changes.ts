import type { Message } from '../routing/message.ts';
import type { LogEvent } from '../state/event-log.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';

/** A moment of a run. */
export interface Mark {
  events: number;
  /** A token that enters an element and rests there leaves nothing in the log. */
  moving: ReadonlySet<Instance>;
}

/** All that may look different now. */
export interface Changes {
  /** The position of the first new event. */
  from: number;
  instances: Set<Instance>;
  /** One may be listed several times. */
  messages: Message[];
  incidents: Extract<LogEvent, { kind: 'incident-raised' | 'incident-resolved' }>[];
  hasNewModel: boolean;
}

export function messageIn({ kind, subject }: LogEvent): Message | undefined {
  if (kind === 'message-stalled') return subject.message;
  return kind === 'message-sent' || kind === 'message-received' || kind === 'message-closed' ? subject : undefined;
}

export function changesSince({ log }: Run, { events: from, moving }: Mark): Changes {
  const changes: Changes = { from, instances: new Set(moving), messages: [], incidents: [], hasNewModel: false };
  let last: Instance | undefined;
  for (let position = from; position < log.length; position++) {
    const event = log.at(position);
    if (event.instance && event.instance !== last) changes.instances.add((last = event.instance));
    const message = messageIn(event);
    if (message) changes.messages.push(message);
    else if (event.kind === 'incident-raised' || event.kind === 'incident-resolved') changes.incidents.push(event);
    else if (event.kind === 'model-updated') changes.hasNewModel = true;
  }
  return changes;
}
