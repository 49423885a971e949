import { create } from 'zustand';

/** True once the first file is on screen. Panels and the offline copy wait for it, so that it has the network to itself. */
export const useHasStarted = create(() => false);

export const markStarted = (): void => useHasStarted.setState(true, true);
