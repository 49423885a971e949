import { create } from 'zustand';
import type { Severity } from '../../core/project/problem.ts';
import type { Tone } from '../ui/tone.ts';

/** Something to show at an element, as plain data. */
export type Decoration = { file: string; element: string } & (
  | { kind: 'problem'; severity: Severity; text: string }
  /** A pill such as "2 waiting". */
  | { kind: 'count'; text: string; tone: Tone }
  /** Fills the element. */
  | { kind: 'mark'; tone: Tone }
  /** Draws the element or flow as visited. */
  | { kind: 'path' }
  | { kind: 'breakpoint' }
  /** From 0, cold, to 1. */
  | { kind: 'heat'; share: number }
);

export const useDecorations = create<ReadonlyMap<string, readonly Decoration[]>>(() => new Map());

/** Replaces what one feature shows. An empty list takes it away. */
export function setDecorations(layer: string, decorations: readonly Decoration[]): void {
  useDecorations.setState((layers) => new Map(layers).set(layer, decorations), true);
}
