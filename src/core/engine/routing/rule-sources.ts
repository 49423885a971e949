// Each rule set's answers in words, and where they come from.
import type { RuleSet } from './rule-sets.ts';

export type Question = Exclude<keyof RuleSet, 'id' | 'label'>;

export interface RuleBasis {
  question: string;
  answer: string;
  /** `undefined` for the safe rules, which are this product's own, and for an assumption. */
  source: string | undefined;
  /** Nothing that was read of the engine's documents or source settles it. */
  assumed: boolean;
}

export const QUESTIONS: { [Key in Question]: { text: string; answers: Record<RuleSet[Key], string> } } = {
  unmatched: {
    text: 'Nothing takes the message now',
    answers: { held: 'It is held', rejected: 'It is rejected', dropped: 'It is dropped' },
  },
  defaultTtl: {
    text: 'A held message has no time to live',
    answers: { unlimited: 'It never expires', zero: 'It expires at once' },
  },
  severalMatches: {
    text: 'Several waits match',
    answers: {
      ambiguous: 'It is ambiguous, and nothing moves',
      'ambiguous-and-incident': 'It is ambiguous, and within one instance also an incident',
      'oldest-per-process': 'One wait in each process takes it',
      rejected: 'It is rejected, unless its delivery is all',
      all: 'All of them take it',
    },
  },
  waitAndStart: {
    text: 'A wait and a start event match',
    answers: {
      wait: 'The wait takes it',
      'wait-per-process': 'The wait takes it in its process, and other processes start',
      'both-for-all': 'The wait takes it; both do if its delivery is all',
      both: 'Both take it',
    },
  },
  ownedStart: {
    text: "A start event's value has a live owner",
    answers: {
      'by-mode': 'It goes to the owner if that can receive it, and else starts an instance',
      held: 'It is held until the owner ends',
      starts: 'It starts another instance',
    },
  },
  repeatedId: {
    text: 'A message repeats an id',
    answers: {
      duplicate: 'It is a duplicate',
      'duplicate-within-ttl': "It is a duplicate if its key values are the same and the first one's time to live lasts",
      routed: 'It is routed again',
    },
  },
  initiateAgain: {
    text: 'A key is initiated again with the same value',
    answers: { allowed: 'That is allowed', violation: 'That is a correlation violation' },
  },
  dataKeys: {
    text: 'The variables of a data key change during a wait',
    answers: { follow: 'The wait follows them', fixed: 'The wait keeps the value it opened with' },
  },
  conflictingReceive: {
    text: 'An instance opens two equal waits',
    answers: { finding: 'Both stay open', incident: 'The second is an incident' },
  },
  multicast: {
    text: 'One message has the delivery all',
    answers: { 'per-message': 'Other messages are not affected', 'project-wide': 'Every message has it' },
  },
};

const ORACLE_GUIDE = 'Oracle BPM 12c, "Communicating Business Processes Using Correlations"';
const CAMUNDA_8_MESSAGES = 'Camunda 8, "Messages"';
const CAMUNDA_7_HANDLER = "Camunda 7's DefaultCorrelationHandler";
const FLOWABLE_CONSUMER = "Flowable's BpmnEventRegistryEventConsumer";

/** The question does not arise in that engine, so the safe answer stands. */
const MOOT = 'The engine has no such mechanism';

/** An answer that is not listed is an assumption. */
const SOURCES: Record<string, Partial<Record<Question, string>>> = {
  oracle: { initiateAgain: ORACLE_GUIDE },
  bpel: {
    severalMatches: 'WS-BPEL 2.0, by the betsy test Receive-AmbiguousReceiveFault; assumed across instances',
    ownedStart: 'WS-BPEL 2.0, by the betsy test Flow-Two-Starting-Receive-Correlation',
    repeatedId: MOOT,
    initiateAgain: 'WS-BPEL 2.0, by the betsy test ReceiveReply-CorrelationViolation-Yes',
    conflictingReceive: 'WS-BPEL 2.0, by the betsy test Receive-ConflictingReceiveFault',
    multicast: MOOT,
  },
  camunda8: {
    unmatched: `${CAMUNDA_8_MESSAGES}, message buffering`,
    defaultTtl: `${CAMUNDA_8_MESSAGES}, message buffering, and Zeebe's MessagePublishProcessor`,
    severalMatches: `${CAMUNDA_8_MESSAGES}, message cardinality; the engine promises no order, and the oldest is used`,
    waitAndStart: "Zeebe's MessagePublishProcessor and MessageCorrelateBehavior",
    ownedStart: `${CAMUNDA_8_MESSAGES}, message cardinality`,
    repeatedId: `${CAMUNDA_8_MESSAGES}, message uniqueness`,
    initiateAgain: MOOT,
    dataKeys: `${CAMUNDA_8_MESSAGES}, message subscriptions`,
    conflictingReceive: `${CAMUNDA_8_MESSAGES}, message cardinality`,
    multicast: MOOT,
  },
  camunda7: {
    unmatched: CAMUNDA_7_HANDLER,
    defaultTtl: MOOT,
    severalMatches: CAMUNDA_7_HANDLER,
    waitAndStart: CAMUNDA_7_HANDLER,
    ownedStart: CAMUNDA_7_HANDLER,
    repeatedId: MOOT,
    initiateAgain: MOOT,
    dataKeys: CAMUNDA_7_HANDLER,
    conflictingReceive: CAMUNDA_7_HANDLER,
    multicast: CAMUNDA_7_HANDLER,
  },
  flowable: {
    unmatched: FLOWABLE_CONSUMER,
    defaultTtl: MOOT,
    severalMatches: FLOWABLE_CONSUMER,
    waitAndStart: FLOWABLE_CONSUMER,
    ownedStart: `${FLOWABLE_CONSUMER}, for a start event without storeAsUniqueReferenceId`,
    repeatedId: MOOT,
    initiateAgain: MOOT,
    dataKeys: "Flowable's ReceiveEventTaskActivityBehavior",
    conflictingReceive: "Flowable's ReceiveEventTaskActivityBehavior",
    multicast: MOOT,
  },
};

export function basisOf(rules: RuleSet, question: Question): RuleBasis {
  const { text, answers } = QUESTIONS[question] as { text: string; answers: Record<string, string> };
  const source = SOURCES[rules.id]?.[question];
  return { question: text, answer: answers[rules[question]]!, source, assumed: rules.id !== 'safe' && !source };
}
