import type { Remote } from 'comlink';
import { Thread } from '../thread.ts';
import type { Model, VerifyService } from './service.ts';

const CRASHED = 'The background work crashed, perhaps for lack of memory. Your project is safe';

/** Does jobs one at a time in a worker. One that crashes or is aborted takes the worker along, and the next gets a new one. */
export class JobQueue {
  #thread: Thread<VerifyService> | undefined;
  /** The one that the worker has. */
  #model: Model | undefined;
  #last: Promise<unknown> = Promise.resolve();

  add<Answer>(
    model: Model,
    signal: AbortSignal,
    job: (service: Remote<VerifyService>) => Promise<Answer>,
  ): Promise<Answer> {
    const answer = this.#last.then(async () => {
      signal.throwIfAborted();
      const thread = this.#thread?.isAlive ? this.#thread : this.#start();
      const abort = (): void => thread.end(signal.reason);
      signal.addEventListener('abort', abort);
      try {
        if (this.#model !== model) await thread.call((service) => service.setModel(model));
        this.#model = model;
        return await thread.call(job);
      } finally {
        signal.removeEventListener('abort', abort);
      }
    });
    this.#last = answer.catch(() => {});
    return answer;
  }

  #start(): Thread<VerifyService> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'verify' });
    const thread: Thread<VerifyService> = new Thread(worker, () => thread.end(new Error(CRASHED)));
    this.#model = undefined;
    return (this.#thread = thread);
  }
}
