import { serve } from '../serve.ts';
import { SimulationService } from './service.ts';

const service = new SimulationService((status) => postMessage({ status }));
service.onQuestion = (question) => postMessage({ question });
serve(service);

// Nobody awaits slow playing, so its failure has to reach the page as a crash.
addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
