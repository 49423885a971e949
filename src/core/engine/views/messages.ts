import { stringifyJson } from '../../values/json.ts';
import { findInstance } from '../commands/look-up.ts';
import { View } from '../execution/variables.ts';
import { receiversOf } from '../routing/matcher.ts';
import type { Message, MessageState, Reason } from '../routing/message.ts';
import { presentOutcome } from '../routing/router.ts';
import { itemsOf, sizeOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { joinParts, type ShownKey } from './keys.ts';
import type { Filter, Page, Range } from './listing.ts';
import { isFiltering, mapPage, newestFirst, remembered, revised, searchFor } from './listing.ts';

export interface MessageRow {
  number: number;
  time: number;
  name: string;
  keys: ShownKey[];
  state: MessageState;
  outcome: string;
  /** Milliseconds until a held message expires. */
  left?: number;
}

export const REASON_LABELS: Record<Reason, string> = {
  'repeated-id': 'Repeated id',
  'no-receiver': 'Nothing receives it',
  malformed: 'Cannot be read',
  'unknown-id': 'Unknown correlation ID',
  'wrong-type': 'A value has the wrong type',
  'missing-value': 'A value is missing',
  'several-matches': 'Several matches',
  'keys-disagree': 'Keys disagree',
  'not-waiting-yet': 'Not waiting yet',
  'owner-ended': 'Its instance has ended',
  'no-match': 'No match',
};

const RECEIVERS_NAMED = 3;

/** The keys that it carries; failing that, those that it carries in part. Reading the parts leaves no trace in the run. */
export function keysCarriedBy(run: Run, message: Message): ShownKey[] {
  if (message.envelope.malformed) return [];
  const view = new View(run, undefined, message);
  const readers = new Set(receiversOf(message).flatMap(({ uses }) => uses.map(({ aliases }) => aliases)));
  const readings = Array.from(readers, (reader) => {
    const parts = reader.formulas.map((_, at) => reader.readPart(at, view));
    const values = parts.filter((part) => typeof part === 'string');
    const text = joinParts(parts.map((part) => (typeof part === 'string' ? part : '?')));
    return { key: reader.table.key.id, text, values: values.length, isWhole: values.length === parts.length };
  }).filter(({ values }) => values > 0);
  const shown = readings.some(({ isWhole }) => isWhole) ? readings.filter(({ isWhole }) => isWhole) : readings;
  return [...new Map(shown.map(({ key, text }) => [key + text, { key, text }])).values()];
}

function outcomeText(run: Run, message: Message): string {
  const { state, reason } = presentOutcome(run, message);
  if (reason) return REASON_LABELS[reason];
  if (!message.receivers) return state === 'sent' ? 'Left the project' : state === 'pending' ? 'Not routed yet' : '';
  const named = Iterator.from(itemsOf(message.receivers))
    .take(RECEIVERS_NAMED)
    .map(({ instance, port }) => (state === 'started' ? instance.name : `${instance.name} at ${port.node.label}`));
  const more = sizeOf(message.receivers) - RECEIVERS_NAMED;
  return [...named].join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function messageRowOf(run: Run, message: Message): MessageRow {
  const { number, position, channel, state, hold } = message;
  const left = state === 'held' ? hold!.expires - run.clock.now : Infinity;
  return {
    number,
    time: run.log.timeAt(position),
    name: channel.name,
    keys: keysCarriedBy(run, message),
    state,
    outcome: outcomeText(run, message),
    ...(left < Infinity && { left }),
  };
}

function partiesTo({ envelope, receivers }: Message): Instance[] {
  const instances = Array.from(itemsOf(receivers), ({ instance }) => instance);
  return envelope.sender ? [envelope.sender.scope.instance, ...instances] : instances;
}

function involves({ envelope, receivers }: Message, instance: Instance | undefined): boolean {
  for (const receiver of itemsOf(receivers)) if (receiver.instance === instance) return true;
  return instance !== undefined && envelope.sender?.scope.instance === instance;
}

function searchTextOf(message: Message): string {
  const { channel, envelope, outcome, payload, headers } = message;
  const names = partiesTo(message).map(({ name }) => name);
  const reason = outcome.reason && REASON_LABELS[outcome.reason];
  const content = typeof payload === 'string' ? payload : stringifyJson(payload);
  return [channel.name, envelope.id, outcome.state, reason, ...names, content, stringifyJson(headers)].join(' ');
}

/** Newest first. `only` is a state. */
export function messagePage(run: Run, filter: Filter, range: Range): Page<Message> {
  const { messages } = run;
  const instance = filter.instance === undefined ? undefined : findInstance(run, filter.instance);
  const isFound = searchFor(filter, searchTextOf);
  const isWanted = (message: Message): boolean =>
    (!filter.only || message.state === filter.only) &&
    (filter.instance === undefined || involves(message, instance)) &&
    isFound(message);
  const found = isFiltering(filter)
    ? remembered(run, 'messages', filter, {
        scan: () => messages.filter(isWanted),
        revise: (known, changes) => revised(known, changes.messages, isWanted),
      })
    : messages;
  return newestFirst(found.length, range, (at) => found[at]!);
}

export const messageRows = (run: Run, filter: Filter, range: Range): Page<MessageRow> =>
  mapPage(messagePage(run, filter, range), (message) => messageRowOf(run, message));
