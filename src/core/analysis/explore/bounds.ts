import { formatCount } from '../../wording.ts';

export interface ExploreOptions {
  /** Takes the place of the scenario's own. */
  rules?: string;
  /** Also tries each message twice, one in a run. */
  repeat?: boolean;
  /** Also tries each message lost, one in a run. */
  lose?: boolean;
  /** Adds a copy of the scenario with fresh key values. */
  double?: boolean;
  /** The search is cut short at this many states. */
  maxStates?: number;
}

export const DEFAULT_MAX_STATES = 50_000;
/** A state is reached by playing up to it, so the work grows with the square of a run's length. */
export const MOST_MOVES = 5000;

/** What was searched: the options, and the largest that any order came to. */
export interface Bounds extends Required<Omit<ExploreOptions, 'rules'>> {
  steps: number;
  /** Sets of steps that cannot affect each other, each searched by itself. */
  groups: number;
  instances: number;
  messages: number;
  moves: number;
  /** How far the scenario advances the clock, in words. */
  time: string;
}

export type Limit = 'states' | 'moves' | 'cancelled';

/** The running totals of a search. */
export class Tally {
  states = 0;
  runs = 0;
  instances = 0;
  messages = 0;
  moves = 0;
  limit: Limit | undefined = undefined;
}

export const LIMIT_TEXTS: Record<Limit, string> = {
  states: 'it reached its limit of states',
  moves: `an order took more than ${formatCount(MOST_MOVES)} moves`,
  cancelled: 'it was cancelled',
};
