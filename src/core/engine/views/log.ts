import { findInstance } from '../commands/look-up.ts';
import type { Message, Outcome } from '../routing/message.ts';
import type { EventKind, LogEvent } from '../state/event-log.ts';
import type { Run } from '../state/run.ts';
import { messageIn } from './changes.ts';
import type { Filter, Page, Range } from './listing.ts';
import { isFiltering, newestFirst, remembered, searchFor } from './listing.ts';
import { REASON_LABELS } from './messages.ts';

export type LogTopic = 'instance' | 'token' | 'key' | 'message' | 'problem' | 'model';

export interface LogRow {
  position: number;
  time: number;
  topic: LogTopic;
  instance: string | undefined;
  text: string;
  message: number | undefined;
}

const TOPICS: Record<EventKind, LogTopic> = {
  'instance-started': 'instance',
  'instance-completed': 'instance',
  'instance-terminated': 'instance',
  'flow-taken': 'token',
  'node-completed': 'token',
  'node-cancelled': 'token',
  'key-set': 'key',
  'message-sent': 'message',
  'message-stalled': 'message',
  'message-received': 'message',
  'message-closed': 'message',
  'incident-raised': 'problem',
  'incident-resolved': 'problem',
  found: 'problem',
  'model-updated': 'model',
};

const nameOf = ({ channel, number }: Message): string => `${channel.name} #${number}`;

const fateOf = (message: Message, { state, reason }: Outcome): string =>
  `${nameOf(message)} is ${state}${reason ? `: ${REASON_LABELS[reason]}` : ''}`;

function textOf({ kind, subject, instance }: LogEvent): string {
  switch (kind) {
    case 'instance-started':
      return 'Started';
    case 'instance-completed':
      return 'Completed';
    case 'instance-terminated':
      return 'Terminated';
    case 'flow-taken':
      return `Went from ${subject.source.label} to ${subject.target.label}`;
    case 'node-completed':
      return `Completed ${subject.label}`;
    case 'node-cancelled':
      return `Cancelled ${subject.label}`;
    case 'key-set':
      return `Set ${subject.value.toString()} at ${subject.node.label}`;
    case 'message-sent':
      return instance ? `Sent ${nameOf(subject)}` : `${nameOf(subject)} arrived`;
    case 'message-stalled':
      return fateOf(subject.message, subject.outcome);
    case 'message-received':
      return `Received ${nameOf(subject)}`;
    case 'message-closed':
      return subject.receivers ? `${nameOf(subject)} is ambiguous` : fateOf(subject, subject.outcome);
    case 'incident-raised':
      return `Incident ${subject.code} at ${subject.node.label}: ${subject.text}`;
    case 'incident-resolved':
      return `The incident at ${subject.node.label} is over`;
    case 'found':
      return `Finding ${subject.code}: ${subject.text}`;
    case 'model-updated':
      return 'The edited model took effect';
  }
}

/** Newest first. `only` is a `LogTopic`. */
export function logRows(run: Run, filter: Filter, range: Range): Page<LogRow> {
  const { log } = run;
  const instance = filter.instance === undefined ? undefined : (findInstance(run, filter.instance) ?? null);
  const isFound = searchFor(filter, (event: LogEvent) => `${event.instance?.name ?? ''} ${textOf(event)}`);
  const isWanted = (position: number): boolean => {
    if (instance !== undefined && log.instanceAt(position) !== instance) return false;
    const event = log.at(position);
    return (!filter.only || TOPICS[event.kind] === filter.only) && isFound(event);
  };
  const extend = (positions: number[], { from }: { from: number }): number[] => {
    for (let position = from; position < log.length; position++) if (isWanted(position)) positions.push(position);
    return positions;
  };
  const found = isFiltering(filter)
    ? remembered(run, 'log', filter, { scan: () => extend([], { from: 0 }), revise: extend })
    : undefined;
  return newestFirst(found?.length ?? log.length, range, (at) => {
    const position = found ? found[at]! : at;
    const event = log.at(position);
    return {
      position,
      time: log.timeAt(position),
      topic: TOPICS[event.kind],
      instance: event.instance?.name,
      text: textOf(event),
      message: messageIn(event)?.number,
    };
  });
}
