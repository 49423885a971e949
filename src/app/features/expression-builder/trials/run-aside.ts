import { type Remote, wrap } from 'comlink';
import type { TrialWorker } from './trial-worker.ts';
import type { Outcome, Trial } from './trial.ts';

const LIMIT_SECONDS = 3;
const STOPPED: Outcome = {
  reason: 'bad-expression',
  text: `The expression was stopped after ${LIMIT_SECONDS} seconds. A pattern with nested repeats, such as (a+)+, can run for ever.`,
};

let helper: { worker: Worker; remote: Remote<TrialWorker> } | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function runWithinLimit(trial: Trial): Promise<Outcome> {
  if (!helper) {
    const worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' });
    helper = { worker, remote: wrap(worker) };
  }
  const { worker, remote } = helper;
  await remote.loadFormats([trial.source.format, trial.expression.language === 'xpath' ? 'xml' : 'json']);
  const limit = Promise.withResolvers<Outcome>();
  const timer = setTimeout(() => {
    worker.terminate();
    helper = undefined;
    limit.resolve(STOPPED);
  }, LIMIT_SECONDS * 1000);
  return Promise.race([remote.runTrial(trial), limit.promise]).finally(() => clearTimeout(timer));
}

/** Only ending its thread stops a regular expression. Trials take turns, so that the limit hits the one at fault. */
export function runAside(trial: Trial, signal: AbortSignal): Promise<Outcome> {
  const outcome = queue.then(() => {
    signal.throwIfAborted();
    return runWithinLimit(trial);
  });
  queue = Promise.allSettled([outcome]);
  return outcome;
}
