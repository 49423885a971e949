import { useEffect } from 'react';
import type { AnswerOf, ArgumentsOf } from '../../../worker/simulation/queries.ts';
import { useRunQuery } from '../run/use-run-query.ts';

const RETRY_MILLISECONDS = 150;

/** Asks again for as long as the answer says that the search for near misses has not been through the whole run. */
export function useExplanation<Name extends 'preview' | 'explainMessage' | 'explainWaiting'>(
  name: Name,
  args: ArgumentsOf<Name>,
): { answer: AnswerOf<Name> | undefined; isCurrent: boolean; failure: Error | null } {
  const { data, dataUpdatedAt, isFetching, isSuccess, error, refetch } = useRunQuery(name, args);
  const isPartial = Boolean(data && 'isPartial' in data && data.isPartial);
  useEffect(() => {
    if (!isPartial) return undefined;
    const timer = setTimeout(() => void refetch(), RETRY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isPartial, dataUpdatedAt, refetch]);
  return { answer: data ?? undefined, isCurrent: isSuccess && !isFetching, failure: error };
}
