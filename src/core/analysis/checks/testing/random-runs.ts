import { execute } from '../../../engine/commands/execute.ts';
import { dueAlarms, perform, readyTokens, step, unroutedMessages } from '../../../engine/execution/agenda.ts';
import { reportOf } from '../../../engine/report.ts';
import { createRun } from '../../../engine/simulation.ts';
import { nodesOf } from '../../../project/elements.ts';
import { toValue } from '../../../values/value.ts';

const MOST_COMMANDS = 25;
const CHECK_FOR = { 'key-not-initiated': 'key-not-initiated', 'correlation-violation': 'initiated-twice' };

function generator(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

/** The faults that runs of the process `P` meet in random orders, each as the check's code and its element. */
export function faultsInRuns(project, runs: number): Set<string> {
  const random = generator(1);
  const pick = (options) => options[random(options.length)];
  const nodes = new Map(nodesOf(project).map((placed) => [placed.node.id, placed]));
  const faults = new Set<string>();

  function commandsAt({ node, container }) {
    if (node.type === 'userTask') return [{ kind: 'complete', element: node.id }];
    const flows = container.flows.filter(({ source }) => source === node.id).map(({ id }) => id);
    if (!/clusiveGateway/.test(node.type) || flows.length < 2) return [];
    const choices = [...flows.map((flow) => [flow]), ...(node.type === 'inclusiveGateway' ? [flows] : [])];
    return choices.map((chosen) => ({ kind: 'choose', flows: chosen }));
  }

  for (let count = 0; count < runs; count++) {
    const run = createRun(project);
    let command = { kind: 'start', process: 'P', variables: toValue({ n: 0 }) };
    for (let left = MOST_COMMANDS; left > 0; left--) {
      execute(run, command);
      for (let moved = true; moved;) {
        const moves = [...readyTokens(run), ...unroutedMessages(run), ...dueAlarms(run)];
        if (moves.length > 0) perform(run, pick(moves));
        else moved = step(run);
      }
      const { instances, findings } = reportOf(run, { ended: false });
      const { waiting, incidents, variables } = instances['P#1'];
      for (const { code, element } of incidents) faults.add(`${CHECK_FOR[code] ?? code} ${element}`);
      if (findings.some(({ code }) => code === 'conflicting-receive')) faults.add('conflicting-receive');
      if (waiting.length === 0) break;
      const payload = toValue({ k: String(random(Number(variables.n))) });
      command = pick([
        ...waiting.flatMap((id) => commandsAt(nodes.get(id))),
        { kind: 'advance', duration: 'PT1H' },
        ...['Next', 'Other']
          .filter((name) => project.catalogue.messages.some((known) => known.name === name))
          .map((name) => ({ kind: 'message', name, payload, ttl: 'PT1M' })),
      ]);
    }
  }
  return faults;
}
