import { NONE } from '../state/few.ts';
import type { MessageState, Outcome, Reason, Receiver } from './message.ts';
import type { Port } from './port.ts';
import type { Wait } from './wait.ts';

/** Where a message goes now. For an ambiguous or rejected one the lists are the candidates, and nothing moves. */
export interface Decision {
  readonly outcome: Outcome;
  readonly waits: readonly Wait[];
  /** Start events that each make an instance. */
  readonly starts: readonly Port[];
  /** Start events that it joins in an instance that exists. */
  readonly owners?: readonly Receiver[];
  /** Whether other waits matched as well, and the rule set picked among them. */
  readonly arbitrary?: boolean;
}

const outcomes = new Map<MessageState, Outcome[]>();

/** Shared, so that a message's outcome costs it one pointer. */
export function outcomeOf(state: MessageState, rule: number, reason?: Reason): Outcome {
  const known = outcomes.getOrInsertComputed(state, () => []);
  const found = known.find((outcome) => outcome.rule === rule && outcome.reason === reason);
  return found ?? known[known.push({ state, rule, reason }) - 1]!;
}

export function undelivered(state: MessageState, rule: number, reason?: Reason): Decision {
  return { outcome: outcomeOf(state, rule, reason), waits: NONE, starts: NONE };
}

export const isTaken = ({ state }: Pick<Outcome, 'state'>): boolean => state === 'delivered' || state === 'started';

/** Taken here, or gone to a partner outside the project. */
export const hasArrived = (message: Pick<Outcome, 'state'>): boolean => isTaken(message) || message.state === 'sent';
