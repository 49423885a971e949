import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { useMemo } from 'react';
import { create } from 'zustand';
import { isScenarioFile } from '../../../../core/project/project.ts';
import { scenarioNameOf } from '../../../../core/scenario/name.ts';
import { JobQueue } from '../../../worker/verify/job-queue.ts';
import type { ScenarioFile, Verdict } from '../../../worker/verify/service.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { useVerify } from '../store.ts';
import { useModel } from '../use-model.ts';

export interface ScenarioEntry extends ScenarioFile {
  name: string;
  result: UseQueryResult<Verdict>;
}

export const VERDICTS = { queryKey: ['verdict'] };

/** How far the running scenario has come, from 0 to 1, if it takes a while. */
export const useLongRun = create<{ file?: string; share?: number }>(() => ({}));

const jobs = new JobQueue();

/** Each runs again whenever it, the model or the chosen rules change. */
export function useVerdicts(
  files: readonly ScenarioFile[],
  mayRun?: (text: string) => boolean,
): UseQueryResult<Verdict>[] {
  const { model, version } = useModel();
  const rules = useVerify((view) => view.rules);
  return useQueries({
    queries: files.map(({ file, text }) => ({
      queryKey: [...VERDICTS.queryKey, file, text, version, rules],
      queryFn: ({ signal }: { signal: AbortSignal }) =>
        jobs
          .add(model, signal, (service) =>
            service.run(
              { file, text },
              rules,
              proxy((share: number) => useLongRun.setState({ file, share })),
            ),
          )
          .finally(() => useLongRun.setState({}, true)),
      enabled: mayRun?.(text) ?? true,
      staleTime: Infinity,
    })),
  });
}

export function useScenarios(mayRun?: (text: string) => boolean): ScenarioEntry[] {
  const files = useWorkspace(({ project }) => project.files);
  const scenarios = useMemo(
    () =>
      Object.keys(files)
        .filter(isScenarioFile)
        .sort()
        .map((file) => ({ file, text: files[file]!, name: scenarioNameOf(file, files[file]!) })),
    [files],
  );
  const results = useVerdicts(scenarios, mayRun);
  return scenarios.map((scenario, at) => ({ ...scenario, result: results[at]! }));
}
