import { keepPreviousData, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { AnswerOf, ArgumentsOf, QueryName } from '../../../worker/simulation/queries.ts';
import { call } from './session.ts';
import { askUnlessCancelled } from './standing-questions.ts';
import { useRun } from './store.ts';

const RUN = 'run';

export function ask<Name extends QueryName>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
  return call((service) => service.ask(name, args)) as Promise<AnswerOf<Name>>;
}

/** The worker's answer for the run as it is now; the last one stays until it comes. `undefined` asks nothing. */
export function useRunQuery<Name extends QueryName>(
  name: Name,
  args: ArgumentsOf<Name> | undefined,
): UseQueryResult<AnswerOf<Name> | null> {
  const isThere = useRun(({ revision }) => revision > 0);
  const query = useQuery<unknown>({
    queryKey: [RUN, name, args],
    queryFn: async () =>
      (await askUnlessCancelled([name, args], (number) => call((service) => service.ask(name, args!, number)))) ?? null,
    enabled: isThere && args !== undefined,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  return query as UseQueryResult<AnswerOf<Name> | null>;
}

/** Asks again at each revision. As part of the key, the revision would draw every panel twice, changed or not. */
export function useFreshAnswers(): void {
  const client = useQueryClient();
  useEffect(
    () =>
      useRun.subscribe(({ revision }, before) => {
        if (revision === before.revision) return;
        const filter = { queryKey: [RUN] };
        void client.cancelQueries(filter).then(() => client.invalidateQueries(filter));
      }),
    [client],
  );
}
