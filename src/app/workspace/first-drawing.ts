import { create } from 'zustand';

/** True once the first file is on screen. Panels and the offline copy wait for it, so that it has the network to itself. */
export const useHasStarted = create(() => false);

export function markStarted(): void {
  // After the next paint.
  requestAnimationFrame(() => setTimeout(() => useHasStarted.setState(true, true)));
}
