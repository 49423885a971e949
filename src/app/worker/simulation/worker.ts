import { expose } from 'comlink';
import { SimulationService } from './service.ts';

const service = new SimulationService((status) => postMessage({ status }));
service.onQuestion = (question) => postMessage({ question });
expose(service);

// Nobody awaits slow playing, so its failure has to reach the page as a crash.
addEventListener('unhandledrejection', ({ reason }) => reportError(reason));

// The lock is held for as long as this worker lives. That is how the page learns of a death that raises no event.
void navigator.locks.request(self.name, () => {
  postMessage({ isLocked: true });
  return new Promise(() => {});
});
