import { Thread } from '../../../worker/thread.ts';
import type { TrialWorker } from './trial-worker.ts';
import type { Outcome, Trial } from './trial.ts';

const LIMIT_SECONDS = 3;
const STOPPED: Outcome = {
  reason: 'bad-expression',
  text: `The expression was stopped after ${LIMIT_SECONDS} seconds. A pattern with nested repeats, such as (a+)+, can run for ever.`,
};
const CRASHED: Outcome = { reason: 'bad-expression', text: 'The expression could not be tried: its worker stopped.' };

let current: Thread<TrialWorker> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function start(): Thread<TrialWorker> {
  const worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' });
  const thread: Thread<TrialWorker> = new Thread(worker, () => thread.end(CRASHED));
  return thread;
}

async function runWithinLimit(trial: Trial): Promise<Outcome> {
  const thread = current?.isAlive ? current : (current = start());
  const needed = trial.expression.language === 'xpath' ? 'xml' : 'json';
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    await thread.call((worker) => worker.loadFormats([trial.source.format, needed]));
    timer = setTimeout(() => thread.end(STOPPED), LIMIT_SECONDS * 1000);
    return await thread.call<Outcome>((worker) => worker.runTrial(trial));
  } catch (reason) {
    if (reason === STOPPED || reason === CRASHED) return reason as Outcome;
    throw reason;
  } finally {
    clearTimeout(timer);
  }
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
