import { type Remote, wrap } from 'comlink';
import type { SimulationService } from './service.ts';
import type { Status } from './status.ts';

interface Listeners {
  onStatus: (status: Status) => void;
  onQuestion: (number: number) => void;
  onCrash: () => void;
}

/** One life of the worker. */
export class Connection {
  readonly #worker: Worker;
  readonly #service: Remote<SimulationService>;
  readonly #life = new AbortController();

  constructor({ onStatus, onQuestion, onCrash }: Listeners) {
    const name = `simulation:${crypto.randomUUID()}`;
    const { signal } = this.#life;
    const crash = (): void => {
      if (signal.aborted) return;
      this.close();
      onCrash();
    };
    this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name });
    this.#service = wrap(this.#worker);
    this.#worker.addEventListener('error', crash, { signal });
    this.#worker.addEventListener(
      'message',
      ({ data }: MessageEvent<{ status?: Status; question?: number; isLocked?: true }>) => {
        if (data.status) onStatus(data.status);
        if (data.question) onQuestion(data.question);
        if (data.isLocked) void navigator.locks.request(name, crash);
      },
      { signal },
    );
  }

  /** A call that the worker does not live to answer is rejected with an `AbortError`. */
  call<Answer>(request: (service: Remote<SimulationService>) => Promise<Answer>): Promise<Answer> {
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

  close(): void {
    this.#life.abort(new DOMException('The simulation was stopped before it had finished', 'AbortError'));
    this.#worker.terminate();
  }
}
