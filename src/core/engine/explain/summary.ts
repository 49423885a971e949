// The first sentence of an explanation: what became of a message, or why nothing took it.
import { View } from '../execution/variables.ts';
import { instanceWithId } from '../routing/correlation-id.ts';
import { MATCHES_NAMED } from '../routing/decide.ts';
import { describeUnreadable } from '../routing/describe-reading.ts';
import type { KeyValue } from '../routing/key-table.ts';
import { carriedBy, receiversOf } from '../routing/matcher.ts';
import type { Message, Outcome, Reason } from '../routing/message.ts';
import { receivingOwner } from '../routing/unmatched.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { tokensIn } from '../state/walk.ts';
import { readersOf } from './alias-values.ts';
import {
  code,
  instanceTerm,
  listOf,
  messageTerm,
  named,
  type Place,
  placeTerms,
  say,
  type Sentence,
} from './sentence.ts';

/** A message with what routing made of it, or would. */
export interface Routed {
  message: Message;
  outcome: Outcome;
  /** Its receivers, or the matches of an ambiguous one. */
  places: readonly Place[];
}

export function summaryOf(run: Run, routed: Routed): Sentence {
  const { message, outcome, places } = routed;
  if (outcome.reason) return REASONS[outcome.reason](run, routed);
  if (outcome.state === 'started') return say`Started ${listOf(places, placeTerms)}.`;
  if (outcome.state === 'delivered') return say`Delivered to ${listOf(places, placeTerms)}.`;
  if (outcome.state === 'pending') return ['Not routed yet.'];
  return say`Left the project: nothing in it receives ${named(message.channel.name)}.`;
}

/** For a message whose routing is over, today's owners and waits are not those that decided. */
const isOpen = ({ state }: Message): boolean => state === 'held' || state === 'pending';

const carried = (run: Run, message: Message): KeyValue[] => [
  ...new Set(receiversOf(message).flatMap((port) => carriedBy(run, port, message, 'all'))),
];

function ownerOf(
  run: Run,
  message: Message,
  which: 'owners' | 'ended',
): { instance: Instance; how: Sentence } | undefined {
  const [addressee] = message.envelope.correlationIds?.flatMap((id) => instanceWithId(run, id) ?? []) ?? [];
  if (addressee) return { instance: addressee, how: ['has its correlation ID'] };
  if (!isOpen(message)) return undefined;
  const ports = receiversOf(message);
  const [holding] = carried(run, message).flatMap((value) => receivingOwner(value[which], ports) ?? []);
  const verb = which === 'owners' ? 'owns' : 'owned';
  return holding && { instance: holding.scope.instance, how: say`${verb} ${code(holding.value)}` };
}

function unreadable(run: Run, { message }: Routed): Sentence {
  const view = new View(run, undefined, message);
  const faults = new Set(readersOf(receiversOf(message)).map((reader) => describeUnreadable(reader, view)));
  return [[...faults].filter(Boolean).join(' ') || 'Its keys could not be read with the aliases of that time.'];
}

function whereIs(instance: Instance): Sentence {
  const labels = new Set(Array.from(tokensIn(instance).take(20), ({ node }) => node.label));
  return labels.size ? say` It is at ${listOf([...labels], named)}.` : [];
}

const REASONS: Record<Reason, (run: Run, routed: Routed) => Sentence> = {
  malformed: (_, { message }) => [`It cannot be read: ${message.envelope.malformed}.`],
  'wrong-type': unreadable,
  'missing-value': unreadable,
  'no-receiver': (_, { message }) => say`Nothing in the project receives ${named(message.channel.name)}.`,
  'unknown-id': (_, { message }) =>
    say`No instance that it can reach ${isOpen(message) ? 'has' : 'had'} the correlation ID ${listOf(message.envelope.correlationIds!, code)}.`,

  'repeated-id'(_, { message: { channel, envelope, number } }) {
    const first = channel.byId.get(envelope.id!)?.find((other) => other.number < number);
    return say`${first ? messageTerm(first) : 'An earlier message'} has the same id, ${code(JSON.stringify(envelope.id))}.`;
  },

  'several-matches'(_, { places }) {
    const isCut = places.length >= MATCHES_NAMED;
    const count = `${isCut ? 'at least ' : ''}${places.length} receivers`;
    return say`It matches ${count}${isCut ? ', first' : ':'} ${listOf(isCut ? places.slice(0, 3) : places, placeTerms)}.`;
  },

  'keys-disagree'(run, { message }) {
    const leadOf = (value: KeyValue): Sentence => {
      const waits = Iterator.from(isOpen(message) ? itemsOf(value.waits) : []).take(1000);
      const wait = waits.find(({ port }) => port.channel === message.channel);
      const to = wait ? say` to ${instanceTerm(wait.scope.instance)}` : isOpen(message) ? ' to none' : '';
      return say`${code(value)}${to}`;
    };
    return say`Its keys ${isOpen(message) ? 'do' : 'did'} not lead to the same wait: ${listOf(carried(run, message), leadOf)}.`;
  },

  'not-waiting-yet'(run, { message }) {
    const owner = ownerOf(run, message, 'owners');
    const not = `${isOpen(message) ? 'is' : 'was'} not waiting for it`;
    if (!owner) return [`The instance that it names ${not}.`];
    return say`${instanceTerm(owner.instance)} ${owner.how}, but ${not}.${isOpen(message) ? whereIs(owner.instance) : ''}`;
  },

  'owner-ended'(run, { message }) {
    const owner = ownerOf(run, message, 'ended');
    const has = isOpen(message) ? 'has' : 'had';
    if (!owner) return [`The instance that it names ${has} ended.`];
    const what = owner.instance.state === 'active' ? 'that part of it ' : '';
    return say`${instanceTerm(owner.instance)} ${owner.how}, and ${what}${has} ended.`;
  },

  'no-match'(run, { message }) {
    const values = carried(run, message);
    return say`Nothing ${isOpen(message) ? 'waits' : 'was waiting'} for ${values.length ? listOf(values, code) : 'it'}.`;
  },
};
