import { create } from 'zustand';
import type { Filter } from '../../../../core/engine/views/listing.ts';
import { showBottomTab } from '../../../workspace/navigation.ts';
import { useWorkspace } from '../../../workspace/store.ts';

export type ListName = 'instances' | 'messages' | 'waiting' | 'keys' | 'log';

export const useFilters = create<Record<ListName, Filter>>(() => ({
  instances: {},
  messages: {},
  waiting: {},
  keys: {},
  log: {},
}));

export function changeFilter(list: ListName, change: Filter): void {
  useFilters.setState((filters) => ({ [list]: { ...filters[list], ...change } }));
}

/** Brings up a tab of the bottom panel with just these rows. The sequence diagram shares the filter of the messages. */
export function showList(tab: Exclude<ListName, 'instances'> | 'sequence', filter: Filter): void {
  useFilters.setState({ [tab === 'sequence' ? 'messages' : tab]: filter });
  showBottomTab(tab);
}

useWorkspace.subscribe(({ projectId }, before) => {
  if (projectId !== before.projectId) useFilters.setState(useFilters.getInitialState());
});
