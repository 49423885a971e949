import { create } from 'zustand';
import type { Recording } from '../../../../core/scenario/recording/action.ts';
import { NO_BREAKPOINTS } from '../../../../core/scenario/recording/breakpoints.ts';
import type { Settings, Status } from '../../../worker/simulation/status.ts';

export interface RunState extends Omit<Status, 'isWorthALook'>, Settings {
  /** Changes whenever an answer of the worker may have. 0 until the run is there. */
  revision: number;
  /** The page keeps it, so that the run outlives its worker. */
  recording: Recording | undefined;
  /** Set while the worker has a request that it has not answered. */
  isWaiting: boolean;
}

export const useRun = create<RunState>(() => ({
  revision: 0,
  startTime: 0,
  position: 0,
  length: 0,
  isAtEnd: true,
  isEdited: false,
  actionStart: 0,
  state: 'playing',
  work: undefined,
  hit: undefined,
  refusals: [],
  motions: [],
  recording: undefined,
  isWaiting: false,
  speed: 'instant',
  breakpoints: NO_BREAKPOINTS,
}));
