import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import * as bpmn from '../../testing/index.ts';
import { findingsOf, ledgerOf, simulate, standingOf } from '../testing/simulate.ts';

const { boundary, end, parallel, path, receive, send, serviceTask, start, subprocess, task, userTask } = bpmn;
const keys = { K: ['k'] };
const opened = start('open', { message: 'Open', initiate: 'K' });
const paying = receive('pay', 'Pay', { match: 'K' });

async function open(...content) {
  const simulation = await simulate({ keys, processes: { P: content } });
  simulation.send('Open', { payload: { k: 1 } });
  return simulation;
}

test('a key keeps its value when the variable changes, and a data key follows it', async () => {
  const change = userTask('change');
  const following = receive('pay', 'Pay', { data: { key: 'K', bindings: { k: 'k' } } });
  for (const [wait, outcome] of [
    [paying, 'held no-match'],
    [following, 'delivered P#1/pay'],
  ] as const) {
    const simulation = await open(path(opened, parallel('fork'), change), path('fork', wait));
    simulation.send('Pay', { payload: { k: 2 } });
    simulation.complete('change', { variables: { k: 2 } });
    expect(ledgerOf(simulation).at(-1)).toBe(`Pay ${outcome}`);
  }
});

test('a sender with another value sends nothing, and a boundary event can catch the violation', async () => {
  const wrong = send('tell', 'Tell', { match: 'K', payload: '{ k: 2 }' });
  const uncaught = await open(path(opened, wrong));
  expect([standingOf(uncaught), ledgerOf(uncaught).length]).toEqual([['P#1 incident tell:correlation-violation'], 1]);
  const caught = await open(
    path(opened, wrong),
    path(boundary('oops', 'tell', { error: 'correlation-violation' }), userTask('mend')),
  );
  expect(standingOf(caught)).toEqual(['P#1 active mend']);
});

test('a value ends with its subprocess, unless its scope is the process', async () => {
  for (const [initiate, standing] of [
    ['K', 'incident pay:key-not-initiated'],
    [{ key: 'K', scope: 'process' }, 'active pay'],
  ] as const) {
    const inner = subprocess('inner', {}, path(start('s'), send('tell', 'Tell', { initiate })));
    expect(standingOf(await open(path(start('open', { message: 'Open' }), inner, paying)))).toEqual([
      `P#1 ${standing}`,
    ]);
  }
});

test('each iteration owns a value of its own', async () => {
  const asking = path(
    start('s'),
    send('ask', 'Ask', { initiate: 'K', payload: '{ k: item }' }),
    paying,
    task('t', { set: { paid: 'item' } }),
  );
  const simulation = await open(
    path(start('open', { message: 'Open' }), subprocess('each', { forEach: { in: '[7, 8, 9]', as: 'item' } }, asking)),
  );
  simulation.send('Pay', { payload: { k: 8 } });
  expect(simulation.report().instances['P#1']).toMatchObject({ waiting: ['pay', 'pay'], variables: { paid: 8 } });
});

test('a boundary event sleeps until its key has a value, and then takes what was held', async () => {
  const work = subprocess(
    'work',
    {},
    path(
      start('s'),
      userTask('check'),
      send('tell', 'Tell', { initiate: { key: 'K', scope: 'process' } }),
      userTask('rest'),
    ),
  );
  const simulation = await open(
    path(start('open', { message: 'Open' }), work),
    path(boundary('stop', 'work', { message: 'Stop', match: 'K' }), end('stopped')),
  );
  simulation.send('Stop', { payload: { k: 1 } });
  expect(standingOf(simulation)).toEqual(['P#1 active check']);
  simulation.complete('check');
  expect(ledgerOf(simulation)).toContain('Stop delivered P#1/stop');
});

test.each([
  ['payload', 'P#1 completed'],
  ['{ k: 2 }', 'P#1 incident call:correlation-violation'],
])('a service task with a key on both sides, whose reply is %s', async (reply, standing) => {
  const call = serviceTask('call', { reply, initiate: { key: 'K', on: 'both', aliases: { k: 'payload.k' } } });
  expect(standingOf(await open(path(start('open', { message: 'Open' }), call)))).toEqual([standing]);
});

test('two equal waits in one instance are a finding', async () => {
  const simulation = await open(
    path(opened, parallel('fork'), paying),
    path('fork', receive('again', 'Pay', { match: 'K' })),
  );
  expect(findingsOf(simulation)).toEqual(['conflicting-receive']);
});

test('an edited alias leaves open waits as they are, and running instances keep their diagram', async () => {
  const simulation = await open(path(opened, paying));
  const edited = {
    keys,
    messages: { Pay: { aliases: { k: 'payload.ref' } } },
    processes: { P: path(opened, paying, userTask('added')) },
  };
  simulation.update(await openProject(bpmn.projectFiles(edited)));
  simulation.send('Open', { payload: { k: 2 } });
  for (const payload of [{ k: 1 }, { ref: 2 }]) simulation.send('Pay', { payload });
  expect(standingOf(simulation)).toEqual(['P#1 completed', 'P#2 active added']);
});

test('an owner keeps its value when the key gets another type', async () => {
  const spec = { keys, processes: { P: path(opened, userTask('check'), paying) } };
  const simulation = await open(spec.processes.P);
  simulation.update(await openProject(bpmn.projectFiles({ ...spec, properties: { k: 'int' } })));
  simulation.complete('check');
  simulation.send('Pay', { payload: { k: '001' } });
  expect(standingOf(simulation)).toEqual(['P#1 completed']);
});
