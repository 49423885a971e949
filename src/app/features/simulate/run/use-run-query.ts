import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AnswerOf, ArgumentsOf, QueryName } from '../../../worker/simulation/queries.ts';
import { call } from './session.ts';
import { useRun } from './store.ts';

export function ask<Name extends QueryName>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
  return call((service) => service.ask(name, args)) as Promise<AnswerOf<Name>>;
}

/** The worker's answer for the run as it is now; the last one stays until it comes. `undefined` asks nothing. */
export function useRunQuery<Name extends QueryName>(
  name: Name,
  args: ArgumentsOf<Name> | undefined,
): UseQueryResult<AnswerOf<Name> | null> {
  const revision = useRun((run) => run.revision);
  const query = useQuery<unknown>({
    queryKey: ['run', name, args, revision],
    queryFn: async () => (await ask(name, ...args!)) ?? null,
    enabled: revision > 0 && args !== undefined,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  return query as UseQueryResult<AnswerOf<Name> | null>;
}
