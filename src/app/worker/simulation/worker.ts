import { expose } from 'comlink';
import { SimulationService } from './service.ts';

expose(new SimulationService((status) => postMessage({ status })));

// The lock is held for as long as this worker lives. That is how the page learns of a death that raises no event.
void navigator.locks.request(self.name, () => {
  postMessage({ isLocked: true });
  return new Promise(() => {});
});
