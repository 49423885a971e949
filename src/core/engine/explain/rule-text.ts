import type { Message, Outcome } from '../routing/message.ts';
import type { RuleSet } from '../routing/rule-sets.ts';

const RULES = [
  'a message that repeats the id of an earlier one is not routed again',
  'nothing in the project receives it',
  'it has a correlation ID, so only that instance counts, whatever the keys say',
  'no receiving element can read its keys',
  'a waiting element matches it',
  'several receivers match, and none is guessed',
  'its start event joins a key whose value a live instance owns',
  'a live instance owns the value that its start event would initiate',
  'a start event can read it, and no instance waits for it',
  'no waiting element matches it, and no start event takes it',
];

/** The row of the order of routing that decided. */
export function ruleText({ id, label }: RuleSet, { rule, state }: Outcome, { envelope }: Message): string {
  if (state === 'pending') return 'Messages are routed oldest first, and only when no token can move.';
  if (envelope.malformed !== undefined) return 'A message that cannot be read is never routed.';
  if (rule === 0) return 'Its receiver was picked by hand.';
  return `Rule ${rule}${id === 'safe' ? '' : ` (${label})`}: ${RULES[rule - 1]}.`;
}
