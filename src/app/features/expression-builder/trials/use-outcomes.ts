import { skipToken, useQueries } from '@tanstack/react-query';
import { findSyntaxError, pathOf } from '../../../../core/expressions/inspect.ts';
import { runAside } from './run-aside.ts';
import { type Outcome, runTrial, type Trial } from './trial.ts';

const KEPT_FOR_MS = 30_000;
const SMALL_SAMPLE = 20_000;

/** Broken text does not run at all, and a plain path takes as long as reading the sample. */
const isQuick = ({ expression, sample }: Trial): boolean =>
  Boolean(findSyntaxError(expression) ?? (sample.length <= SMALL_SAMPLE && pathOf(expression)));

/** A whole definition would bring all its samples into the query's key and to the worker. */
const withBareSource = ({ source: { format, sampleHeaders }, ...trial }: Trial): Trial => ({
  ...trial,
  source: { format, sampleHeaders },
});

/** The outcome of each trial that is given. It is `pending` while a worker has it, so the page never waits for one. */
export function useOutcomes(trials: (Trial | undefined)[]): (Outcome | 'pending' | undefined)[] {
  const slow = trials.map((trial) => (trial && !isQuick(trial) ? withBareSource(trial) : undefined));
  const answers = useQueries({
    queries: slow.map((trial, index) => ({
      queryKey: ['trial', index, trial],
      queryFn: trial ? ({ signal }: { signal: AbortSignal }) => runAside(trial, signal) : skipToken,
      staleTime: Infinity,
      gcTime: KEPT_FOR_MS,
      throwOnError: true,
    })),
  });
  return trials.map((trial, index) => (slow[index] ? (answers[index]?.data ?? 'pending') : trial && runTrial(trial)));
}
