import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import * as bpmn from '../../testing/index.ts';
import { execute } from '../commands/execute.ts';
import { step } from '../execution/agenda.ts';
import { apply, createRun } from '../simulation.ts';
import { randomCommands, randomProject } from '../testing/random-project.ts';
import { elementCounts } from './element-counts.ts';
import { instanceDetail } from './instance-detail.ts';
import { instanceRows } from './instances.ts';
import { holdingsIn, keyRows } from './keys.ts';
import { logRows } from './log.ts';
import { messageRows } from './messages.ts';
import { motionsSince } from './motions.ts';
import { overviewOf } from './overview.ts';
import { sequenceOf } from './sequence.ts';
import { restsIn, waitRowOf, waitRows } from './waiting.ts';

const { boundary, end, path, receive, start, userTask } = bpmn;
const ALL = { from: 0, count: Infinity };

/** Three orders. The first two are confirmed, and the third one's invoice has come early. */
async function threeOrders() {
  const files = bpmn.projectFiles({
    keys: { PO: ['po'] },
    processes: {
      Sales: [
        path(
          start('placed', { message: 'Order', initiate: 'PO' }),
          userTask('confirm'),
          receive('wait', 'Invoice', { match: 'PO' }),
          end('done'),
        ),
        path(boundary('late', 'wait', { timer: 'PT90S' }), end('gone')),
      ],
    },
    messageFlows: [[bpmn.OUTSIDE, 'wait']],
  });
  const run = createRun(await openProject(files));
  for (const po of ['A', 'B', 'C']) apply(run, { kind: 'message', name: 'Order', payload: { po } });
  for (const instance of ['Sales#1', 'Sales#2']) apply(run, { kind: 'complete', element: 'confirm', instance });
  apply(run, { kind: 'message', name: 'Invoice', payload: { po: 'C' } });
  return run;
}

test('after every step the running counts and any page of waits agree with a plain scan', async () => {
  const property = fc.asyncProperty(randomProject, randomCommands, fc.nat(4), async (spec, commands, from) => {
    const run = createRun(await openProject(bpmn.projectFiles(spec)));
    for (const command of commands) {
      execute(run, command);
      do {
        const live = [...run.rosters.values()].flat().filter(({ state }) => state === 'active');
        const rests = live.flatMap(restsIn);
        const rows = rests.slice(from, from + 2).map((rest) => waitRowOf(run, rest));
        expect(waitRows(run, {}, { from, count: 2 })).toEqual({ total: rests.length, from, rows });
        expect(keyRows(run, {}, { from, count: 0 }).total).toBe(live.flatMap(holdingsIn).length);
        const byState = Map.groupBy(run.messages, ({ state }) => state);
        expect(overviewOf(run).states).toEqual(new Map(byState.entries().map(([state, all]) => [state, all.length])));
      } while (step(run));
    }
  });
  await fc.assert(property, { numRuns: 40, seed: 5 });
});

test('after every step a search that follows the run finds what a new one finds', async () => {
  const lists = [messageRows, logRows, waitRows, keyRows, (run, filter, range) => instanceRows(run, filter, [], range)];
  const filters = fc.oneof(
    fc.record({ search: fc.constantFrom('#', '1', '2', 'held', 'match', 'timer', 'key', '"') }),
    fc.record({ only: fc.constantFrom('held', 'delivered', 'active', 'completed', 'message', 'task') }),
    fc.record({ instance: fc.constantFrom('P#1', 'Q#1') }),
  );
  const property = fc.asyncProperty(randomProject, randomCommands, filters, async (spec, commands, filter) => {
    const run = createRun(await openProject(bpmn.projectFiles(spec)));
    for (const command of commands) {
      execute(run, command);
      do {
        for (const list of lists) {
          const followed = list(run, filter, ALL);
          list(run, { search: 'something else' }, ALL);
          expect(followed).toEqual(list(run, filter, ALL));
        }
      } while (step(run));
    }
  });
  await fc.assert(property, { numRuns: 60, seed: 5 });
});

test('each list can be searched and narrowed, and follows the run', async () => {
  const run = await threeOrders();
  const numbers = (filter) => messageRows(run, filter, ALL).rows.map(({ number }) => number);
  const waits = (filter) => waitRows(run, filter, ALL).rows.map(({ instance, element }) => `${instance}/${element}`);
  expect(numbers({})).toEqual([4, 3, 2, 1]);
  expect(numbers({ search: '"c" invoice' })).toEqual([4]);
  expect(numbers({ instance: 'Sales#3' })).toEqual([3]);
  expect(numbers({ instance: 'Sales#9' })).toEqual([]);
  expect(numbers({ only: 'held' })).toEqual([4]);
  expect(waits({ only: 'timer' })).toEqual(['Sales#1/late', 'Sales#2/late']);
  expect(waits({ only: 'task' })).toEqual(['Sales#3/confirm']);
  expect(waits({ search: 'invoice b' })).toEqual(['Sales#2/wait']);
  expect(keyRows(run, { instance: 'Sales#2' }, ALL).rows).toMatchObject([{ text: 'B', setBy: 'placed', waits: 1 }]);

  apply(run, { kind: 'complete', element: 'confirm' });
  expect(numbers({ only: 'held' })).toEqual([]);
  expect(logRows(run, { only: 'problem' }, ALL).rows).toMatchObject([{ text: expect.stringContaining('needed-hold') }]);
  expect(instanceRows(run, { only: 'completed' }, [], ALL).rows).toMatchObject([{ count: 1 }, { name: 'Sales#3' }]);
});

test('instances show their keys and what the user can do, and the canvas gets its counts', async () => {
  const run = await threeOrders();
  expect(instanceRows(run, {}, [], { from: 2, count: 5 })).toMatchObject({
    total: 4,
    groups: [{ bands: [2, 1] }],
    rows: [
      { name: 'Sales#2', at: { element: 'wait' }, keys: [{ key: 'PO', text: 'B' }], todo: undefined },
      { name: 'Sales#3', todo: { kind: 'task', element: 'confirm' } },
    ],
  });
  expect(instanceRows(run, {}, ['Sales'], ALL).total).toBe(1);
  expect(instanceDetail(run, 'Sales#1')).toMatchObject({
    path: { items: [{ element: 'placed' }, { element: 'confirm' }] },
    variables: { items: [{ name: 'po', value: '"A"' }] },
    present: ['wait'],
  });
  const counts = elementCounts(run).map(({ element, kind, count }) => `${count} ${kind} at ${element}`);
  expect(counts).toEqual(['1 waiting at confirm', '2 waiting at wait', '1 held at outside-wait']);
  expect(overviewOf(run).nextAlarm.duration).toBe('PT90S');
  apply(run, { kind: 'message', name: 'Invoice', delay: 'PT1M' });
  expect(overviewOf(run)).toMatchObject({ nextAlarm: { duration: 'PT60S' }, onTheWay: { count: 1, name: 'Invoice' } });
});

test('a message that is held and then delivered has two arrows, and moves along its drawn flow', async () => {
  const run = await threeOrders();
  const before = run.log.length;
  apply(run, { kind: 'complete', element: 'confirm' });
  expect(sequenceOf(run, [3, 4]).arrows).toMatchObject([
    { name: 'Order', value: 'C', state: 'started', from: undefined, to: 'Sales#3' },
    { name: 'Invoice', state: 'held', to: undefined },
    { name: 'Invoice', state: 'delivered', to: 'Sales#3' },
  ]);
  expect(motionsSince(run, before).map(({ flow }) => flow)).toEqual(['confirm-wait', 'outside-wait', 'wait-done']);
});
