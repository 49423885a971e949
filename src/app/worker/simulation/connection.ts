import { Thread } from '../thread.ts';
import type { SimulationService } from './service.ts';
import type { Status } from './status.ts';

interface Listeners {
  onStatus: (status: Status) => void;
  onQuestion: (number: number) => void;
  onCrash: () => void;
}

/** One life of the simulation's worker. */
export class Connection extends Thread<SimulationService> {
  constructor({ onStatus, onQuestion, onCrash }: Listeners) {
    super(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'simulation' }), () => {
      this.close();
      onCrash();
    });
    this.listen<{ status?: Status; question?: number }>(({ status, question }) => {
      if (status) onStatus(status);
      if (question) onQuestion(question);
    });
  }

  /** Calls that have no answer yet are rejected with an `AbortError`. */
  close(): void {
    this.end(new DOMException('The simulation was stopped before it had finished', 'AbortError'));
  }
}
