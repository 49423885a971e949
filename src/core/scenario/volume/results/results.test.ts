import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { apply, createRun } from '../../../engine/simulation.ts';
import { openProject } from '../../../open-project.ts';
import { projectFiles } from '../../../testing/index.ts';
import { parseScenario } from '../../parse.ts';
import { playback } from '../../playback.ts';
import { asScenario } from '../../recording/as-scenario.ts';
import { Timeline } from '../../recording/timeline.ts';
import { runScenario } from '../../run.ts';
import { countsOf } from '../counts.ts';
import { templateForm } from '../round-options.ts';
import { SHOP } from '../testing.ts';
import { heatOf } from './heat.ts';
import { ledgerOf } from './ledger.ts';
import { waitingCurve } from './waiting-curve.ts';

const project = await openProject(projectFiles(SHOP));
const TRAFFIC = `steps:
- generate: 2000
  over: PT2000S
  each:
  - { send: Order, payload: { po: "{{n}}" } }
  - { send: Invoice, payload: { po: "{{n}}" }, delay: PT100.5S }
- { generate: 3, each: [{ send: Invoice, payload: { po: "x{{n}}" } }] }
- { send: Order, payload: { po: y } }`;

function played(text, look = () => {}) {
  const run = createRun(project);
  let moves = 0;
  for (const _ of playback(run, parseScenario('a.scenario.yaml', text))) if (++moves % 997 === 0) look(run);
  return run;
}

test('the curve has few points, and keeps the peak and the end', () => {
  const { axis, x, waiting, held } = waitingCurve(played(TRAFFIC));
  expect([axis, Math.max(...waiting), waiting.at(-1), held.at(-1)]).toEqual(['time', 101, 1, 3]);
  expect(x.length).toBeLessThan(1000);
  expect(x).toEqual(x.toSorted((a, b) => a - b));
});

test('looking at the results on the way does not change them', () => {
  const resultsOf = (run) => [countsOf(run), waitingCurve(run), heatOf(run, 'undelivered')];
  expect(resultsOf(played(TRAFFIC, resultsOf))).toEqual(resultsOf(played(TRAFFIC)));
});

test('heat is by visits, by waiting tokens, or by messages that did not arrive', () => {
  const run = played(TRAFFIC);
  const heat = (measure) => heatOf(run, measure).map(({ element, count }) => `${element} ${count}`);
  expect(['visits', 'waiting', 'undelivered'].map(heat)).toEqual([
    ['placed 2001', 'wait 2000', 'done 2000'],
    ['wait 1'],
    ['wait 3'],
  ]);
});

test('the ledger has every message, and no cell that a spreadsheet would compute', () => {
  const run = played(`${TRAFFIC}\n- { generate: 1500, each: [send: Invoice] }`);
  const ids = ['=1+1', ' @a', '-1\n+2', 'a;=b'];
  for (const id of ids) apply(run, { kind: 'message', name: 'Invoice', id, payload: -1 });
  const rows = Papa.parse([...ledgerOf(run, 'csv')].join(''), { header: true, skipEmptyLines: true }).data;
  const objects = JSON.parse([...ledgerOf(run, 'json')].join(''));
  expect([rows.length, objects.length]).toEqual([5508, 5508]);
  expect(rows[0]).toMatchObject({
    number: '1',
    state: 'started',
    to: 'Shop#1/placed',
    keys: 'PO: 1',
    payload: '{"po":1}',
  });
  expect(rows.slice(-4).map(({ id }) => id)).toEqual(["'=1+1", "' @a", "'-1\n+2", 'a;=b']);
  expect(objects.slice(-4).map(({ id }) => id)).toEqual(ids);
});

test('a large run is saved with its counts', async () => {
  const timeline = await Timeline.open({
    model: project,
    rules: 'safe',
    actions: [{ kind: 'scenario', file: 'a', text: TRAFFIC }],
  });
  while (timeline.step());
  const text = asScenario(timeline, 'Large');
  expect(text).toContain('held: { no-match: 3 }');
  expect((await runScenario(project, 'large.scenario.yaml', text)).failures).toEqual([]);
  expect((await runScenario(project, 'large.scenario.yaml', text, { rules: 'flowable' })).passed).toBe(false);
});

test("a message's template varies one property of its key, whatever its type", async () => {
  const messages = { Order: { samples: ['{ "po": 5, "line": 2 }'] } };
  const run = createRun(
    await openProject(projectFiles({ ...SHOP, keys: { PO: ['po', 'line'] }, properties: { po: 'int' }, messages })),
  );
  expect(templateForm(run, run.switchboard.channels.message.get('Order')).text).toBe('{ "po": "{{n}}", "line": 2 }');
});
