import { InputError } from '../../input-error.ts';

/** The answers on which engines differ. The one router reads them. */
export interface RuleSet {
  readonly id: string;
  readonly label: string;
  /** What becomes of a message that nothing takes now. */
  readonly unmatched: 'held' | 'rejected' | 'dropped';
  /** How long a message without a time to live is held. */
  readonly defaultTtl: 'unlimited' | 'zero';
  readonly severalMatches: 'ambiguous' | 'ambiguous-and-incident' | 'oldest-per-process' | 'rejected' | 'all';
  /** Who gets a message that a wait and a start event both match. */
  readonly waitAndStart: 'wait' | 'wait-per-process' | 'both-for-all' | 'both';
  /** A start event can read the message, and a live instance owns its value. */
  readonly ownedStart: 'by-mode' | 'held' | 'starts';
  readonly repeatedId: 'duplicate' | 'duplicate-within-ttl' | 'routed';
  readonly initiateAgain: 'allowed' | 'violation';
  readonly dataKeys: 'follow' | 'fixed';
  readonly conflictingReceive: 'finding' | 'incident';
  /** How far one message's `delivery: all` reaches. */
  readonly multicast: 'per-message' | 'project-wide';
}

const safe: RuleSet = {
  id: 'safe',
  label: 'Safe',
  unmatched: 'held',
  defaultTtl: 'unlimited',
  severalMatches: 'ambiguous',
  waitAndStart: 'wait',
  ownedStart: 'by-mode',
  repeatedId: 'duplicate',
  initiateAgain: 'allowed',
  dataKeys: 'follow',
  conflictingReceive: 'finding',
  multicast: 'per-message',
};

export const RULE_SETS: readonly RuleSet[] = [
  safe,
  { ...safe, id: 'oracle', label: 'Oracle BPM', repeatedId: 'routed', multicast: 'project-wide' },
  {
    ...safe,
    id: 'bpel',
    label: 'BPEL',
    severalMatches: 'ambiguous-and-incident',
    repeatedId: 'routed',
    initiateAgain: 'violation',
    conflictingReceive: 'incident',
  },
  {
    ...safe,
    id: 'camunda8',
    label: 'Camunda 8',
    defaultTtl: 'zero',
    severalMatches: 'oldest-per-process',
    waitAndStart: 'wait-per-process',
    ownedStart: 'held',
    repeatedId: 'duplicate-within-ttl',
    dataKeys: 'fixed',
  },
  {
    ...safe,
    id: 'camunda7',
    label: 'Camunda 7',
    unmatched: 'rejected',
    severalMatches: 'rejected',
    waitAndStart: 'both-for-all',
    ownedStart: 'starts',
    repeatedId: 'routed',
  },
  {
    ...safe,
    id: 'flowable',
    label: 'Flowable',
    unmatched: 'dropped',
    severalMatches: 'all',
    waitAndStart: 'both',
    ownedStart: 'starts',
    repeatedId: 'routed',
    dataKeys: 'fixed',
  },
];

export function ruleSetOf(id: string): RuleSet {
  const rules = RULE_SETS.find((candidate) => candidate.id === id);
  if (rules) return rules;
  throw new InputError(`there is no rule set "${id}"; choose from ${RULE_SETS.map((known) => known.id).join(', ')}`);
}
