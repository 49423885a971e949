import { formatInstant } from '../../values/time.ts';
import { View } from '../execution/variables.ts';
import { describeUnreadable } from '../routing/describe-reading.ts';
import { carriedBy, receiversOf } from '../routing/matcher.ts';
import type { Attempt, Message, Outcome, Reason } from '../routing/message.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';

const placeOf = ({ instance, port }: Attempt['candidates'][number]): string =>
  `${instance?.name ?? port.processId} at ${port.node.label}`;

/** What became of a message, and why, as the report says it. */
export function messageText(run: Run, message: Message, { state, reason }: Outcome): string {
  const receivers = Array.from(itemsOf(message.receivers), placeOf).join(', ');
  if (state === 'started') return `Started ${receivers}.`;
  if (state === 'delivered') return `Delivered to ${receivers}.`;
  if (!reason) return state === 'sent' ? 'Left the project: nothing in it receives this message.' : 'Not routed yet.';
  const expired = state === 'expired' && message.hold ? ` It expired at ${formatInstant(message.hold.expires)}.` : '';
  return why(run, message, reason) + expired;
}

function why(run: Run, message: Message, reason: Reason): string {
  const ports = receiversOf(message);
  const carried = [...new Set(ports.flatMap((port) => carriedBy(run, port, message, 'all')))].join(' and ');
  const unreadable = (): string => {
    const view = new View(run, undefined, message);
    return [...new Set(ports.flatMap(({ uses }) => uses.map(({ aliases }) => describeUnreadable(aliases, view))))]
      .join(' ')
      .trim();
  };
  const texts: Record<Reason, () => string> = {
    malformed: () => `It cannot be read: ${message.envelope.malformed}`,
    'repeated-id': () => `An earlier message has the id ${message.envelope.id}.`,
    'no-receiver': () => `Nothing in the project receives ${message.channel.name}.`,
    'unknown-id': () => 'No instance has its correlation ID.',
    'wrong-type': unreadable,
    'missing-value': unreadable,
    'several-matches': () => `It matches ${message.hold!.attempts.at(-1)!.candidates.map(placeOf).join(', ')}.`,
    'keys-disagree': () => `Its keys lead to different waits: ${carried}.`,
    'not-waiting-yet': () => 'The instance that it names is not waiting for it yet.',
    'owner-ended': () => 'The instance that it names has ended.',
    'no-match': () => (carried ? `Nothing waits for ${carried}.` : 'Nothing waits for it.'),
  };
  return texts[reason]();
}
