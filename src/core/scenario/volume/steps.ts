import type { CompleteCommand, SendCommand, StartCommand } from '../../engine/commands/command.ts';

export const ORDERS = ['by-round', 'by-step', 'shuffled', 'mixed'] as const;
export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export const DECIMAL_SIGNS = ['point', 'comma'] as const;

/** Rounds times steps. Well past this, a browser's worker runs out of memory. */
export const MOST_GENERATED = 5_000_000;

/** What each round of a `generate` does. Its texts may have placeholders. */
export interface RoundStep {
  command: StartCommand | SendCommand | CompleteCommand;
  /** An ISO 8601 duration, or a range such as `PT1M to PT2H`. */
  delay?: string;
  /** From 0 to 1: the share of the rounds that have this step. */
  chance?: number;
  optional?: boolean;
}

export interface GenerateStep {
  kind: 'generate';
  line: number;
  count: number;
  /** The first round's `n`. */
  from?: number;
  seed?: number;
  order?: (typeof ORDERS)[number];
  /** An ISO 8601 duration. */
  over?: string;
  each: RoundStep[];
}

/** How a log's rows become messages. */
export interface Mapping {
  /** The column for each of `name`, `time`, `id`, `correlationId`, `payload`, `payload.<path>` and `headers.<name>`. */
  columns?: Record<string, string>;
  /** What every row is, in a log without names. */
  message?: string;
  /** The project's name for one in the log; `null` leaves its rows out. */
  names?: Record<string, string | null>;
  dates?: (typeof DATE_ORDERS)[number];
  decimal?: (typeof DECIMAL_SIGNS)[number];
}

export interface ReplayStep extends Mapping {
  kind: 'replay';
  line: number;
  /** Its path in the project. */
  log: string;
}

export type VolumeStep = GenerateStep | ReplayStep;
