import { type Remote, wrap } from 'comlink';
import type { Model, VerifyService } from './service.ts';

interface Life {
  worker: Worker;
  service: Remote<VerifyService>;
  model?: Model;
  /** Rejects when the worker has gone. */
  end: PromiseWithResolvers<never>;
}

const CRASHED = 'The background work crashed, perhaps for lack of memory. Your project is safe';

/** Does jobs one at a time in a worker. One that crashes or is aborted takes the worker along, and the next gets a new one. */
export class JobQueue {
  #life: Life | undefined;
  #last: Promise<unknown> = Promise.resolve();

  add<Answer>(
    model: Model,
    signal: AbortSignal,
    job: (service: Remote<VerifyService>) => Promise<Answer>,
  ): Promise<Answer> {
    const answer = this.#last.then(async () => {
      signal.throwIfAborted();
      const life = (this.#life ??= this.#start());
      const abort = (): void => this.#end(life, signal.reason);
      signal.addEventListener('abort', abort);
      try {
        if (life.model !== model) await Promise.race([life.service.setModel(model), life.end.promise]);
        life.model = model;
        return await Promise.race([job(life.service), life.end.promise]);
      } finally {
        signal.removeEventListener('abort', abort);
      }
    });
    this.#last = answer.catch(() => {});
    return answer;
  }

  #start(): Life {
    const name = `verify:${crypto.randomUUID()}`;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name });
    const life: Life = { worker, service: wrap(worker), end: Promise.withResolvers() };
    const crash = (): void => this.#end(life, new Error(CRASHED));
    worker.addEventListener('error', crash);
    // The worker holds this lock while it lives, which also shows a death that raises no event.
    worker.addEventListener('message', ({ data }) => data === 'alive' && void navigator.locks.request(name, crash));
    return life;
  }

  #end(life: Life, reason: unknown): void {
    life.worker.terminate();
    life.end.reject(reason);
    if (this.#life === life) this.#life = undefined;
  }
}
