import { create } from 'zustand';
import { DEFAULT_MAX_STATES, type ExploreOptions } from '../../../core/analysis/explore/bounds.ts';
import { useWorkspace } from '../../workspace/store.ts';

export type SearchBounds = Required<Omit<ExploreOptions, 'rules'>>;

interface VerifyView {
  /** A scenario's file. */
  selected: string | undefined;
  /** Set while its text is shown. */
  editing: { line?: number } | undefined;
  /** Takes the place of each scenario's own. */
  rules: string | undefined;
  bounds: SearchBounds;
}

export const useVerify = create<VerifyView>(() => ({
  selected: undefined,
  editing: undefined,
  rules: undefined,
  bounds: { repeat: false, lose: false, double: false, maxStates: DEFAULT_MAX_STATES },
}));

useWorkspace.subscribe(({ projectId }, before) => {
  if (projectId !== before.projectId) useVerify.setState(useVerify.getInitialState());
});
