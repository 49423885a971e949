import { type Remote, wrap } from 'comlink';

/** One life of a worker that calls `serve`. */
export class Thread<Service> {
  readonly #worker: Worker;
  readonly #service: Remote<Service>;
  readonly #life = new AbortController();

  /** `onCrash` has no event if the worker died in silence. It must call `end`. */
  constructor(worker: Worker, onCrash: (event?: ErrorEvent) => void) {
    this.#worker = worker;
    this.#service = wrap(worker);
    worker.addEventListener('error', onCrash, { signal: this.#life.signal });
    // A worker that is killed raises no event, but it lets go of its lock.
    this.listen<{ lock?: string }>(({ lock }) => {
      if (lock) void navigator.locks.request(lock, () => this.isAlive && onCrash());
    });
  }

  get isAlive(): boolean {
    return !this.#life.signal.aborted;
  }

  /** Hears all that the worker posts, answers included. */
  listen<Data>(listener: (data: Data) => void): void {
    this.#worker.addEventListener('message', ({ data }) => listener(data), { signal: this.#life.signal });
  }

  /** A call that the worker does not live to answer is rejected with the reason for its end. */
  call<Answer>(request: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    const { signal } = this.#life;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => reject(signal.reason);
      signal.addEventListener('abort', abort);
      void request(this.#service)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort));
    });
  }

  end(reason?: unknown): void {
    this.#life.abort(reason);
    this.#worker.terminate();
  }
}
