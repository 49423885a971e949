// The race finder on three instances with four messages each, and the comparison of rule sets on the same scenario.
import { compareRuleSets } from '../../../src/core/analysis/compare/compare.ts';
import { Explorer } from '../../../src/core/analysis/explore/explore.ts';
import { openProject } from '../../../src/core/open-project.ts';
import { parseScenario } from '../../../src/core/scenario/parse.ts';
import { end, path, projectFiles, receive, send, start, task } from '../../../src/core/testing/index.ts';
import type { Figure } from '../figure.ts';
import { counted, millisecondsOf } from '../timing.ts';

const GOAL = 2000;
const INSTANCES = ['a', 'b', 'c'];
const [initiate, match] = [{ initiate: 'K' }, { match: 'K' }];

const opened = (spec) =>
  path(
    start('open', { message: 'Open', ...initiate }),
    ...['A', 'B', 'C'].map((name) => receive(name, name, spec)),
    end('end'),
  );
const sends = (after) =>
  INSTANCES.flatMap((k) =>
    ['Open', 'A', 'B', 'C'].map((name, at) => ({
      send: name,
      id: name + k,
      payload: { k, customer: 'acme' },
      ...(after && at > 0 && { after: [`Open${k}`] }),
    })),
  );

const CASES = [
  { work: 'outside messages in any order', rules: 'safe', processes: { P: opened(match) }, steps: sends(false) },
  {
    work: 'the same, where early ones are lost',
    rules: 'camunda7',
    processes: { P: opened(match) },
    steps: sends(false),
  },
  {
    work: 'messages between instances',
    rules: 'camunda7',
    processes: {
      P: path(
        start('start'),
        send('ask', 'Ask', initiate),
        task('book'),
        receive('offered', 'Offer', match),
        send('accept', 'Accept', match),
        receive('confirmed', 'Confirm', match),
        end('end'),
      ),
      Q: path(
        start('asked', { message: 'Ask', ...initiate }),
        send('offer', 'Offer', match),
        receive('accepted', 'Accept', match),
        end('confirm', { message: 'Confirm', ...match }),
      ),
    },
    steps: INSTANCES.map((k) => ({ start: 'P', variables: { k } })),
  },
  {
    work: 'instances that share a key value',
    rules: 'safe',
    processes: {
      P: path(
        start('open', { message: 'Open', initiate: ['K', 'Customer'] }),
        ...['A', 'B', 'C'].map((name) => receive(name, name, { match: ['K', 'Customer'] })),
        end('end'),
      ),
    },
    steps: sends(false),
  },
  {
    work: 'waits without a key, so that all three interfere',
    rules: 'camunda7',
    processes: { P: opened({}) },
    steps: sends(true),
  },
];

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { work, rules, processes, steps } of CASES) {
    const project = await openProject(projectFiles({ keys: { K: ['k'], Customer: ['customer'] }, processes }));
    const scenario = parseScenario('bench.scenario.yaml', JSON.stringify({ rules, steps }));
    let found;
    const time = millisecondsOf(() => (found = new Explorer(project, scenario).finish()));
    figures.push({
      work: `Race finder, 3 instances with 4 messages each: ${work}`,
      measured: `${time.toFixed(0)} ms, ${counted(found.states)} states, ${found.complete ? 'complete' : 'cut short'}`,
      goal: `complete in ${GOAL} ms`,
      met: found.complete && time <= GOAL,
    });
    if (figures.length > 1) continue;
    const reversed = { ...scenario, steps: scenario.steps.toReversed() };
    const compared = millisecondsOf(() => compareRuleSets(project, reversed));
    figures.push({
      work: 'Compare 12 messages under six rule sets, with causes',
      measured: `${compared.toFixed(0)} ms`,
    });
  }
  return figures;
}
