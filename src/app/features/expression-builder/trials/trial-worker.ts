import { expose } from 'comlink';
import { loadFormats } from '../../../../core/values/payload.ts';
import { runTrial } from './trial.ts';

const trialWorker = { loadFormats, runTrial };
export type TrialWorker = typeof trialWorker;

expose(trialWorker);
