import { liftBpel } from './bpel/lift-bpel.ts';
import { liftCamunda8 } from './camunda8.ts';
import { liftCollections } from './collections.ts';
import { liftFlowable } from './flowable.ts';
import { liftJbpm } from './jbpm.ts';
import type { Lifting } from './lifting.ts';
import { liftOracle } from './oracle/lift-oracle.ts';
import { liftSpiffWorkflow } from './spiffworkflow.ts';
import { liftStandard } from './standard/lift-standard.ts';

/** Each looks for its own tool's elements in all the files, and does nothing where there are none. */
export const DIALECTS: ((lifting: Lifting) => void)[] = [
  liftStandard,
  liftSpiffWorkflow,
  liftJbpm,
  liftCamunda8,
  liftFlowable,
  liftCollections,
  liftOracle,
  liftBpel,
];
