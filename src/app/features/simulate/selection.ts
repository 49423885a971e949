import { create } from 'zustand';
import type { WaitRow } from '../../../core/engine/views/waiting.ts';
import { requestPanel } from '../../workspace/navigation.ts';

export type RunSelection =
  /** Counted from 1. */
  | { kind: 'message'; number: number }
  | { kind: 'instance'; instance: string }
  /** A resting token, an open wait or an incident. `index` tells apart several of one instance at one element. */
  | { kind: 'wait'; instance: string; element: string; index?: number };

export const useRunSelection = create<{ selected?: RunSelection }>(() => ({}));

export const selectInRun = (selected: RunSelection | undefined): void => useRunSelection.setState({ selected });

/** From outside the bottom panel, where the details are. */
export function showInRun(selected: RunSelection): void {
  selectInRun(selected);
  requestPanel('bottom', 'show');
}

export const selectionOfWait = ({ instance, element, index }: WaitRow): RunSelection => ({
  kind: 'wait',
  instance,
  element,
  index,
});
