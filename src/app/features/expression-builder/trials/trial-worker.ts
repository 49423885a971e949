import { loadFormats } from '../../../../core/values/payload.ts';
import { serve } from '../../../worker/serve.ts';
import { runTrial } from './trial.ts';

const trialWorker = { loadFormats, runTrial };
export type TrialWorker = typeof trialWorker;

serve(trialWorker);
