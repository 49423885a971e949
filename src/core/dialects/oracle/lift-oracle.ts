import { allWithin, rootsOf } from '../../bpmn/moddle.ts';
import { isNode } from '../../bpmn/read-diagram.ts';
import type { Lifting } from '../lifting.ts';
import { liftData } from './data/lift-data.ts';
import { readExchanges } from './exchanges.ts';
import { extensionsAt, type OracleProcess } from './extensions.ts';
import { liftFlow } from './flow.ts';
import { liftKeys } from './keys.ts';
import { drawProcess } from './layout/draw-process.ts';
import { liftMessages } from './messages.ts';

/** Oracle BPM Studio's processes, which say nearly everything in extensions of their own. */
export function liftOracle(lifting: Lifting): void {
  const processes = processesOf(lifting);
  if (processes.length === 0) return;
  const nodes = processes.flatMap((process) => process.nodes);
  const exchanges = readExchanges(lifting, processes);
  for (const process of processes) liftKeys(lifting, process, exchanges);
  liftMessages(lifting, nodes, exchanges);
  for (const site of nodes) liftFlow(lifting, site);
  liftData(lifting, processes, exchanges);
  for (const process of processes) drawProcess(lifting, process);
}

/** A file that has our own extension was lifted before, and may have been edited since. */
function processesOf(lifting: Lifting): OracleProcess[] {
  return lifting.diagrams.flatMap(({ file, definitions, exported }) =>
    rootsOf(definitions, 'bpmn:Process').flatMap((element) => {
      const within = exported ? [] : allWithin(element);
      if (!within.some((one) => extensionsAt(one).length > 0) || within.some(({ $type }) => $type.startsWith('cs:')))
        return [];
      return [{ file, element, definitions, nodes: within.filter(isNode).map((node) => ({ file, element: node })) }];
    }),
  );
}
