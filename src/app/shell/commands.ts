import { useEffect } from 'react';
import { create } from 'zustand';

/** Something that the command palette offers, and that a shortcut may run. */
export interface Command {
  id: string;
  title: string;
  section?: string;
  /** Such as `Mod+Shift+E`. `Mod` is Command on Apple systems and Ctrl elsewhere. */
  shortcut?: string;
  run: () => unknown;
}

export const useCommandLists = create<(readonly Command[])[]>(() => []);

/** Offers the commands for as long as the component is mounted. The list should keep its identity. */
export function useCommands(commands: readonly Command[]): void {
  useEffect(() => {
    useCommandLists.setState((lists) => [...lists, commands], true);
    return () => useCommandLists.setState((lists) => lists.filter((list) => list !== commands), true);
  }, [commands]);
}
