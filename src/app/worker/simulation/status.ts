import type { Motion } from '../../../core/engine/views/motions.ts';
import type { Recording } from '../../../core/scenario/recording/action.ts';
import type { Breakpoints, Hit } from '../../../core/scenario/recording/breakpoints.ts';
import type { Refusal } from '../../../core/scenario/recording/timeline.ts';

/** Milliseconds from one step to the next. */
export const SPEEDS = { instant: 0, fast: 120, normal: 450, slow: 1200 } as const;

export interface Settings {
  speed: keyof typeof SPEEDS;
  breakpoints: Breakpoints;
}

/** Where the run is. The worker sends it whenever that changes. */
export interface Status {
  /** Of the virtual clock, in milliseconds since 1970. */
  startTime: number;
  position: number;
  /** The furthest position known. */
  length: number;
  isAtEnd: boolean;
  /** Whether the run has had any model other than the present one. */
  isEdited: boolean;
  /** Where cancelling goes back to. */
  actionStart: number;
  /** `stopped` lasts until the next action; `paused` was asked for, and lasts until Play. */
  state: 'playing' | 'stopped' | 'paused';
  /** Set while the worker is at it without a break. `share` is from 0 to 1. */
  work: { text: string; share: number | undefined } | undefined;
  hit: Hit | undefined;
  refusals: readonly Refusal[];
  /** False when the next status is about to follow, so that the page need not ask for rows twice. */
  isWorthALook: boolean;
  motions: Motion[];
  /** Only when it has changed. */
  recording: Recording | undefined;
}

/** A position, the end, or the end of a scenario's step. */
export type Destination = number | 'end' | { line: number };

export interface Acted {
  /** The number of the message that the action has sent, or of its first copy. A delayed one has none yet. */
  message: number | undefined;
}
