import type { Node } from '../../../engine/model/node.ts';
import type { Run } from '../../../engine/state/run.ts';
import { outcomesOf, totalOf } from '../counts.ts';

export type HeatMeasure = 'visits' | 'waiting' | 'undelivered';

export interface Heat {
  file: string;
  element: string;
  label: string;
  count: number;
}

const ARRIVED = new Set(['started', 'delivered', 'sent', 'pending']);

function* countsBy(run: Run, measure: HeatMeasure): Generator<[Node, number]> {
  if (measure !== 'undelivered') {
    for (const { process, tokens, completions } of run.deployments) {
      const counts = measure === 'visits' ? completions : tokens;
      for (const node of process.nodes) if (!node.iteration) yield [node, counts[node.index]!];
    }
    return;
  }
  const strays = outcomesOf(run).filter(({ state }) => !ARRIVED.has(state));
  for (const [channel, rows] of Map.groupBy(strays, ({ example }) => run.messages[example - 1]!.channel)) {
    // After an edit, one element has a port for each version.
    const nodes = new Map(channel.receivers.map(({ node }) => [`${node.process.id}/${node.id}`, node]));
    for (const node of nodes.values()) yield [node, totalOf(rows)];
  }
}

/** The hottest first. A message that was not delivered counts at each element that receives its name. */
export function heatOf(run: Run, measure: HeatMeasure): Heat[] {
  const heat = new Map<string, Heat>();
  for (const [
    {
      id: element,
      label,
      process: { file },
    },
    count,
  ] of countsBy(run, measure)) {
    if (count > 0) heat.getOrInsert(`${element} ${file}`, { file, element, label, count: 0 }).count += count;
  }
  return [...heat.values()].sort((a, b) => b.count - a.count);
}
