import { decide } from '../routing/decide.ts';
import { type Decision, isTaken } from '../routing/decision.ts';
import { isCarried } from '../routing/key-reader.ts';
import type { Attempt, Message, Outcome, Reason } from '../routing/message.ts';
import { isCondition } from '../routing/port.ts';
import { presentOutcome } from '../routing/router.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import { compare } from './compare.ts';
import type { Candidate, MessageExplanation } from './explanation.ts';
import { type Lead, leadsOf, MOST_LEADS, waitsAsBeforeEdit } from './leads.ts';
import { Search } from './search/search.ts';
import { type Place, placeTerms, plain } from './sentence.ts';
import type { Routed } from './summary.ts';
import { isUnmatched, verdictOf } from './verdict.ts';

export function routedOf(message: Message, outcome: Outcome): Routed {
  const matches = outcome.reason === 'several-matches' ? message.hold?.attempts.at(-1)?.candidates : undefined;
  return { message, outcome, places: matches ?? [...itemsOf(message.receivers)] };
}

export const placesOf = ({ waits, owners = [], starts }: Decision): Place[] => [
  ...waits.map(({ port, scope }) => ({ instance: scope.instance, port })),
  ...owners,
  ...starts.map((port) => ({ instance: undefined, port })),
];

export function explainMessage(run: Run, message: Message): MessageExplanation {
  const search = new Search(run, 'quick');
  const routed = routedOf(message, presentOutcome(run, message));
  const leads =
    isUnmatched(routed) || routed.outcome.reason === 'several-matches' ? leadsOf(search, message, 'wide') : [];
  const { channel, hold, number, state } = message;
  return {
    ...verdictOf(search, routed, leads),
    number,
    kind: channel.kind,
    name: channel.name,
    heldUntil: state === 'held' && hold!.expires < Infinity ? hold!.expires : undefined,
    candidates: isTaken(message) ? receiversAsCandidates(run, routed) : candidatesOf(leads),
    attempts: earlierAttempts(run, routed),
    choices: state === 'ambiguous' ? choicesOf(run, message) : [],
    isPartial: search.isPartial,
  };
}

const candidatesOf = (leads: readonly Lead[]): Candidate[] =>
  leads
    .filter((lead) => lead.comparisons.length && !waitsAsBeforeEdit(lead))
    .slice(0, MOST_LEADS)
    .map(({ scope, port, wait, comparisons }) => ({
      instance: scope.instance.name,
      element: port.node.id,
      label: port.node.label,
      standing: wait ? 'waiting' : scope.state === 'active' ? 'not-waiting' : 'ended',
      comparisons,
    }));

/** A wait that took the message by its keys expected just what the message carries. */
function receiversAsCandidates(run: Run, { message, places }: Routed): Candidate[] {
  if (message.envelope.correlationIds) return [];
  return places.slice(0, MOST_LEADS).flatMap(({ instance, port }) => {
    const readings = port.uses.map((use) => (isCondition(use) ? use.aliases.readMessage(run, message) : undefined));
    const demands = readings.map((reading) => (reading && isCarried(reading) ? reading : undefined));
    const comparisons = port.starts ? [] : compare(run, port, demands, message);
    return comparisons.length
      ? [{ instance: instance!.name, element: port.node.id, label: port.node.label, standing: 'received', comparisons }]
      : [];
  });
}

const STALLS: Partial<Record<Reason, string>> = {
  'several-matches': 'several receivers matched',
  'keys-disagree': 'its keys led to different waits',
  'not-waiting-yet': 'the instance that it names was not waiting for it',
  'owner-ended': 'the instance that it names had ended',
  'no-match': 'nothing was waiting for it',
};

export function earlierAttempts(run: Run, { message, outcome }: Routed): MessageExplanation['attempts'] {
  const attempts: readonly Attempt[] = message.hold?.attempts ?? [];
  const earlier = attempts.at(-1)?.outcome === outcome ? attempts.slice(0, -1) : attempts;
  return earlier.map(({ position, outcome: { state, rule, reason } }) => ({
    time: run.log.timeAt(position),
    state,
    text: `by rule ${rule}: ${STALLS[reason!]}`,
  }));
}

/** Even by hand a message goes only where it matches now. */
function choicesOf(run: Run, message: Message): MessageExplanation['choices'] {
  const choices = placesOf(decide(run, message)).map((place) => ({
    to: `${place.instance?.name ?? place.port.processId}/${place.port.node.id}`,
    label: plain(placeTerms(place)),
  }));
  return [...new Map(choices.map((choice) => [choice.to, choice])).values()];
}
