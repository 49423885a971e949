import { create } from 'zustand';

export type RunSelection =
  /** Counted from 1. */
  | { kind: 'message'; number: number }
  | { kind: 'instance'; instance: string }
  /** A resting token, an open wait or an incident. `index` tells apart several of one instance at one element. */
  | { kind: 'wait'; instance: string; element: string; index?: number };

export const useRunSelection = create<{ selected?: RunSelection }>(() => ({}));

export const selectInRun = (selected: RunSelection | undefined): void => useRunSelection.setState({ selected });
