import { useQuery, useQueryClient } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { useRef, useState } from 'react';
import { JobQueue } from '../../../worker/verify/job-queue.ts';
import type { ScenarioFile, SearchProgress, VerifyService } from '../../../worker/verify/service.ts';
import { useVerify } from '../store.ts';
import { useModel } from '../use-model.ts';

export type SearchResult = Awaited<ReturnType<VerifyService['explore']>>;

interface Search {
  /** Only ever for the present model, text, rules and bounds. */
  result: SearchResult | undefined;
  error: Error | null;
  /** Set while it runs. */
  progress: SearchProgress | undefined;
  start: () => void;
  cancel: () => void;
}

const jobs = new JobQueue();
const NOTHING_YET = { states: 0, runs: 0 };
const KEPT_FOR = 30 * 60_000;
/** A worker that has not stopped by then is inside one long move, and is ended. */
const PATIENCE = 2000;

export function useSearch({ file, text }: ScenarioFile): Search {
  const { model, version } = useModel();
  const { rules, bounds } = useVerify();
  const client = useQueryClient();
  const [progress, setProgress] = useState(NOTHING_YET);
  const stop = useRef<() => void>(undefined);
  const queryKey = ['races', file, text, version, rules, bounds];
  const abandon = (): void => void client.cancelQueries({ queryKey });

  const { data, error, isFetching, refetch } = useQuery({
    queryKey,
    enabled: false,
    gcTime: KEPT_FOR,
    queryFn: ({ signal }) =>
      jobs.add(model, signal, async (service) => {
        let timer: ReturnType<typeof setTimeout> | undefined;
        stop.current = () => {
          void service.cancel();
          timer ??= setTimeout(abandon, PATIENCE);
        };
        signal.addEventListener('abort', () => clearTimeout(timer));
        const result = await service.explore({ file, text }, { ...bounds, rules }, proxy(setProgress));
        clearTimeout(timer);
        return result;
      }),
  });

  return {
    result: isFetching || error ? undefined : data,
    error: isFetching ? null : error,
    progress: isFetching ? progress : undefined,
    start() {
      stop.current = abandon;
      setProgress(NOTHING_YET);
      void refetch();
    },
    cancel: () => stop.current?.(),
  };
}
