import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { setDecorations } from '../../canvas/decorations.ts';
import type { ListedProblem } from '../../worker/checks-worker.ts';
import { useWorkspace } from '../../workspace/store.ts';

interface Problems {
  /** Worst first. While `isChecking` they are those of the last check, and absent before the first. */
  problems: ListedProblem[] | undefined;
  isChecking: boolean;
  failure: Error | null;
  retry: () => void;
}

export function useProblems(): Problems {
  const revision = useWorkspace((workspace) => workspace.revision);
  const { data, isFetching, error, refetch } = useQuery({
    queryKey: ['problems', revision],
    async queryFn({ signal }) {
      const { checkInWorker } = await import('../../worker/checks-client.ts');
      return checkInWorker(useWorkspace.getState().project, signal);
    },
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: Infinity,
    gcTime: 0,
    // The second try gets a new worker.
    retry: 1,
    retryDelay: 0,
  });
  return { problems: data, isChecking: isFetching, failure: error, retry: () => void refetch() };
}

/** Marks errors and warnings on the canvas for as long as the component is mounted. */
export function useProblemMarkers(problems: ListedProblem[] | undefined): void {
  useEffect(() => {
    setDecorations(
      'problems',
      (problems ?? []).flatMap(({ file, element, severity, title }) =>
        element === undefined || severity === 'info' ? [] : [{ kind: 'problem', file, element, severity, text: title }],
      ),
    );
    return () => setDecorations('problems', []);
  }, [problems]);
}
