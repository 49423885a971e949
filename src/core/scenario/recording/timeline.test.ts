import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportOf } from '../../engine/report.ts';
import { apply, createRun } from '../../engine/simulation.ts';
import { randomCommands, randomProject } from '../../engine/testing/random-project.ts';
import { logRows } from '../../engine/views/log.ts';
import { messageRows } from '../../engine/views/messages.ts';
import { overviewOf } from '../../engine/views/overview.ts';
import { waitRows } from '../../engine/views/waiting.ts';
import { openProject } from '../../open-project.ts';
import { end, path, projectFiles, receive, start, userTask } from '../../testing/index.ts';
import { runScenario } from '../run.ts';
import { onModel } from './action.ts';
import { asScenario } from './as-scenario.ts';
import { changeFrom } from './model-change.ts';
import { scriptOf } from './script.ts';
import { Timeline } from './timeline.ts';

const ALL = { from: 0, count: Infinity };
const rules = fc.constantFrom('safe', 'camunda8', 'flowable');
const recorded = (command) => ({ ...command, payload: JSON.stringify(command.payload) });

const stateOf = ({ run }) => ({
  report: reportOf(run, { ended: false }),
  overview: overviewOf(run),
  log: logRows(run, {}, ALL),
  messages: messageRows(run, {}, ALL),
  waits: waitRows(run, {}, ALL),
});

async function played(model, actions, options = {}) {
  const timeline = await Timeline.open({ model, rules: 'safe', actions, ...options });
  while (timeline.step());
  return timeline;
}

const shop = (alias = 'payload.po', task = 'confirm') =>
  openProject(
    projectFiles({
      keys: { PO: ['po'] },
      messages: { Invoice: { aliases: { po: alias } } },
      processes: {
        Sales: path(
          start('placed', { message: 'Order', initiate: 'PO' }),
          userTask(task),
          receive('wait', 'Invoice', { match: 'PO' }),
          end('done'),
        ),
      },
    }),
  );
const send = (name, payload) => ({ kind: 'message', name, payload });
const CONFIRM = { kind: 'complete', element: 'confirm' };

test('rewinding to any step equals running to it, whatever was looked at on the way', async () => {
  const property = fc.asyncProperty(
    randomProject,
    randomCommands,
    rules,
    fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
    async (spec, commands, id, picks) => {
      const recording = { model: await openProject(projectFiles(spec)), rules: id, actions: commands.map(recorded) };
      const scrubbed = await played(recording.model, recording.actions, recording);
      for (const position of picks.map((pick) => pick % (scrubbed.end + 1))) {
        const straight = await Timeline.open(structuredClone(recording));
        for (let left = position; left > 0; left--) straight.step();
        scrubbed.approach(position);
        expect(scrubbed.position).toBe(position);
        expect(stateOf(scrubbed)).toEqual(stateOf(straight));
      }
    },
  );
  await fc.assert(property, { numRuns: 40, seed: 5 });
});

test('a recording ends as its commands do in the library, and as a scenario it passes with the same report', async () => {
  const property = fc.asyncProperty(randomProject, randomCommands, rules, async (spec, commands, id) => {
    const model = await openProject(projectFiles(spec));
    const timeline = await played(model, commands.map(recorded), { rules: id });
    const run = createRun(model, { rules: id });
    for (const command of commands) apply(run, command);
    const report = reportOf(run, { ended: true });
    expect(reportOf(timeline.run, { ended: true })).toEqual(report);
    const saved = await runScenario(model, 'saved.scenario.yaml', asScenario(timeline, 'Saved'));
    expect(saved).toMatchObject({ ...report, failures: [] });
  });
  await fc.assert(property, { numRuns: 25, seed: 5 });
});

test('a saved scenario keeps every digit, and fails once a message goes elsewhere', async () => {
  const po = '{ "po": 9007199254740993 }';
  const text = asScenario(await played(await shop(), [send('Order', po), CONFIRM, send('Invoice', po)]), 'Big');
  expect(text).toContain('payload: { po: 9007199254740993 }');
  expect(text).toContain('Sales#1/wait');
  const { failures } = await runScenario(await shop('payload.other'), 'big.scenario.yaml', text);
  expect(failures.map((failure) => failure.path)).toContain('messages.2.state');
});

test('an action that is refused is not recorded', async () => {
  const timeline = await played(await shop(), [send('Order', '{ "po": "1" }')]);
  const script = await scriptOf({ kind: 'complete', element: 'other' });
  expect(() => timeline.add(script)).toThrow('no instance has a waiting user task "other"');
  expect(timeline.recording.actions).toHaveLength(1);
  await expect(scriptOf({ ...CONFIRM, variables: '[1]' })).rejects.toThrow('variables must be an object');
  await expect(scriptOf(send('Order', '{\n"po": }'))).rejects.toThrow('payload:2: not valid JSON');
});

test('on a new model an action that cannot be done is passed over, named, and left out of the scenario', async () => {
  const { recording } = await played(await shop(), [send('Order', '{"po":1}'), CONFIRM, send('Invoice', '{"po":1}')]);
  const replayed = onModel(recording, await shop('payload.po', 'approve'));
  const timeline = await played(replayed.model, replayed.actions);
  expect(timeline.refusals).toMatchObject([{ index: 1, action: 'Complete confirm' }]);
  expect(timeline.run.messages.map(({ state }) => state)).toEqual(['started', 'held']);
  expect(asScenario(timeline, 'Replayed')).not.toContain('complete:');
});

test('the past of a scenario that is halfway ends with the step in progress', async () => {
  const text = ['steps:', ...[1, 2, 3].map((po) => `  - { send: Order, payload: { po: 00${po} } }`)].join('\n');
  const timeline = await Timeline.open({
    model: await shop(),
    rules: 'safe',
    actions: [{ kind: 'scenario', file: 'three.scenario.yaml', text }, CONFIRM],
  });
  while (timeline.run.messages.length < 2) timeline.step();
  const { model, actions } = timeline.past();
  const past = await played(model, actions);
  expect(Object.keys(reportOf(past.run, { ended: true }).instances)).toEqual(['Sales#1', 'Sales#2']);
  expect(asScenario(past, 'Two').match(/po: \d+/g)).toEqual(['po: 001', 'po: 002']);
});

test("a scenario's schedule is honoured, and is kept when the run goes on and is saved", async () => {
  const text = `
steps:
  - { send: Order, payload: { po: 1 } }
  - expect: {}
  - { send: Order, payload: { po: 2 } }
schedule: [{ step: 1 }, { step: 3 }, { lose: Order }]`;
  const model = await shop();
  const confirmFirst = { ...CONFIRM, instance: 'Sales#1' };
  const timeline = await played(model, [{ kind: 'scenario', file: 'race.scenario.yaml', text }, confirmFirst]);
  const report = reportOf(timeline.run, { ended: true });
  expect(report.messages.map(({ to }) => to)).toEqual([['Sales#1/placed'], []]);
  expect(await runScenario(model, 'saved', asScenario(timeline, 'Race'))).toMatchObject({ ...report, failures: [] });
});

test('only an edit that changes the meaning is a new model, and untouched diagrams keep their identity', async () => {
  const running = await shop();
  const moved = structuredClone(running);
  moved.diagrams[0].lines.set('wait', 99);
  moved.catalogue.messages[0].samples = ['{}'];
  expect(changeFrom(running, moved)).toBe(running);
  const edited = changeFrom(running, await shop('payload.ref'));
  expect(edited).not.toBe(running);
  expect(edited.diagrams[0]).toBe(running.diagrams[0]);
});
