import { expect, test } from 'vitest';
import {
  boundary,
  catchEvent,
  eventGateway,
  exclusive,
  path,
  receive,
  send,
  start,
  userTask,
} from '../../testing/index.ts';
import { plain } from './sentence.ts';
import { missesOf, runOf, sales } from './testing/runs.ts';

test('an early message says by how much, while it is held and once it is delivered', async () => {
  const { send, act, advance, why } = await runOf({ processes: { Sales: sales({ confirms: true }) } });
  send('Invoice', { po: 'A' });
  advance('PT1M');
  send('Order', { po: 'A' });
  advance('PT9M');
  expect(plain(why(1).summary)).toBe('Sales#1 owns PO = "A", but is not waiting for it. It is at confirm.');
  expect(missesOf(why(1))).toEqual(['too-early | Too early, by 10 minutes so far: Sales#1 has not reached wait yet.']);
  act({ kind: 'complete', element: 'confirm' });
  advance('PT1H');
  expect(missesOf(why(1))).toEqual(['too-early | Too early by 10 minutes: it was held until Sales#1 could take it.']);
  expect(why(1).attempts).toEqual([
    { time: Date.UTC(2025, 0, 1, 0, 0), state: 'held', text: 'by rule 10: nothing was waiting for it' },
    {
      time: Date.UTC(2025, 0, 1, 0, 1),
      state: 'held',
      text: 'by rule 10: the instance that it names was not waiting for it',
    },
  ]);
});

test('an instance that has yet to set the key is found by a key that it shares properties with', async () => {
  const Sales = path(
    start('start', { message: 'Order', initiate: 'Order' }),
    userTask('confirm'),
    send('ask', 'Request', { initiate: 'PO' }),
    receive('wait', 'Invoice', { match: 'PO' }),
  );
  const made = await runOf({ keys: { Order: ['po'], PO: ['supplier', 'po'] }, processes: { Sales } });
  for (const po of 'AB') made.send('Order', { po });
  made.send('Invoice', { po: 'B', supplier: '7' });
  expect(missesOf(made.why())).toEqual(['too-early | Too early: Sales#2 has not reached wait yet.']);
  expect(made.why().candidates).toMatchObject([
    { standing: 'not-waiting', comparisons: [{ verdict: 'unset' }, { verdict: 'equal' }] },
  ]);
  made.send('Invoice', { po: 'b', supplier: '7' });
  expect(made.why().nearMisses).toMatchObject([{ kind: 'letter-case' }]);
});

test('one that expired says when the wait opened, also after that wait has ended', async () => {
  const { send, advance, why } = await runOf();
  send('Invoice', { po: 'A' }, { ttl: 'PT5M' });
  advance('PT7M');
  send('Order', { po: 'A' });
  advance('PT1H');
  const misses = ['too-early | Too early by 7 minutes: Sales#1 began to wait at wait after it had expired.'];
  expect(missesOf(why(1))).toEqual(misses);
  send('Invoice', { po: 'A' });
  expect(missesOf(why(1))).toEqual(misses);
});

test('one that comes after a timeout is too late by the time since then', async () => {
  const { send, advance, why } = await runOf({
    processes: { Sales: [sales(), path(boundary('timeout', 'wait', { timer: 'PT1H' }), userTask('chase'))] },
  });
  send('Order', { po: 'A' });
  advance('PT1H20M');
  send('Invoice', { po: 'A' });
  expect(missesOf(why())).toEqual([
    'too-late | Too late by 20 minutes: Sales#1 had stopped waiting at wait, and went on to timeout.',
  ]);
});

test('a data key has no owner, and is still too late after a timeout or a change of its variable', async () => {
  const Sales = [
    path(start('start'), receive('wait', 'Invoice', { data: { key: 'PO', bindings: { po: 'order' } } })),
    path(boundary('timeout', 'wait', { timer: 'PT1H' })),
    path(boundary('renumber', 'wait', { timer: 'PT10M', interrupting: false, set: { order: '"B"' } })),
  ];
  const { act, send, advance, why } = await runOf({ processes: { Sales } });
  act({ kind: 'start', process: 'Sales', variables: { order: 'A' } });
  advance('PT15M');
  send('Invoice', { po: 'A' });
  expect(missesOf(why())).toEqual([
    'too-late | Too late: Sales#1 has waited for these values at wait, but no longer does.',
  ]);
  advance('PT1H');
  send('Invoice', { po: 'B' });
  expect(missesOf(why())).toEqual([
    'too-late | Too late by 15 minutes: Sales#1 had stopped waiting at wait, and went on to timeout.',
  ]);
});

test('the losing branch of an event-based gateway is too late', async () => {
  const { send, advance, why } = await runOf({
    processes: {
      Sales: [
        path(
          start('start', { message: 'Order', initiate: 'PO' }),
          eventGateway('race'),
          catchEvent('yes', { message: 'Yes', match: 'PO' }),
        ),
        path('race', catchEvent('no', { message: 'No', match: 'PO' })),
      ],
    },
  });
  for (const name of ['Order', 'No']) send(name, { po: 'A' });
  advance('PT2S');
  send('Yes', { po: 'A' });
  expect(missesOf(why())).toEqual([
    'too-late | Too late by 2 seconds: Sales#1 had stopped waiting at yes, and went on to no.',
  ]);
});

test('one for a branch that was not taken is not called early', async () => {
  const Sales = [
    path(
      start('start', { message: 'Order', initiate: 'PO' }),
      exclusive('paid'),
      { when: 'prepaid' },
      userTask('ship'),
    ),
    path('paid', { when: 'not(prepaid)' }, userTask('bill'), receive('wait', 'Invoice', { match: 'PO' })),
  ];
  const { send, why } = await runOf({ processes: { Sales } });
  for (const name of ['Order', 'Invoice']) send(name, { po: 'A', prepaid: true });
  expect(missesOf(why())).toEqual(['too-late | Sales#1 has taken a path that does not lead to wait.']);
  for (const name of ['Order', 'Invoice']) send(name, { po: 'B', prepaid: false });
  expect(missesOf(why())).toEqual(['too-early | Too early: Sales#2 has not reached wait yet.']);
});

test('a second message names the one that came first', async () => {
  const { send, advance, why } = await runOf();
  for (const name of ['Order', 'Invoice']) send(name, { po: 'A' });
  advance('P1D');
  send('Invoice', { po: 'A' });
  expect(plain(why().summary)).toBe('Sales#1 owned PO = "A", and has ended.');
  expect(missesOf(why())).toEqual(['too-late | Too late by 1 day: Sales#1 had already taken Invoice #2.']);
});

test('a delivered message names the instance that waits for the same value in vain', async () => {
  const { send, why } = await runOf({}, 'camunda7');
  for (const name of ['Order', 'Invoice', 'Order']) send(name, { po: 'A' });
  expect(missesOf(why(2))).toEqual(['taken | Sales#1 took it, before Sales#2 began to wait for it.']);
  expect(why(2).rule).toBe('Rule 5 (Camunda 7): a waiting element matches it.');
});
