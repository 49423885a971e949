import { expect, test } from 'vitest';
import { boundary, path, receive, send, start, task, userTask } from '../../testing/index.ts';
import { plain } from './sentence.ts';
import { missesOf, runOf, sales } from './testing/runs.ts';

const keysOf = ({ keys }) => keys.map(({ sentence }) => plain(sentence));

test('a token says what it waits for, since when, and which step set its key', async () => {
  const { send, advance, waiting } = await runOf({
    processes: { Sales: [sales(), path(boundary('timeout', 'wait', { timer: 'PT1H' }), task('chase'))] },
  });
  advance('PT5M');
  send('Order', { po: 'A' });
  advance('PT20M');
  const { waits, others } = waiting();
  expect(plain(waits[0].summary)).toBe('wait waits for the message Invoice, and has for 20 minutes.');
  expect(keysOf(waits[0])).toEqual(['PO = "A" was set by start at 2025-01-01T00:05:00Z, from Order #1.']);
  expect(others.map(plain)).toEqual(['timeout is due in 40 minutes, at 2025-01-01T01:05:00Z.']);
});

test('a key that a sender set names the message that it sent', async () => {
  const { act, waiting } = await runOf({
    processes: {
      Sales: path(
        start('start'),
        send('ask', 'Request', { initiate: 'PO' }),
        receive('wait', 'Invoice', { match: 'PO' }),
      ),
    },
  });
  act({ kind: 'start', process: 'Sales', variables: { po: 'A' } });
  expect(keysOf(waiting().waits[0])).toEqual(['PO = "A" was set by ask at 2025-01-01T00:00:00Z, from Request #1.']);
});

test('a data key names its binding, and a dormant event the key that it lacks', async () => {
  const { act, waiting } = await runOf({
    processes: {
      Sales: [
        path(start('start'), receive('wait', 'Invoice', { data: { key: 'PO', bindings: { po: 'order' } } })),
        boundary('cancel', 'wait', { message: 'Cancel', match: 'PO' }),
      ],
    },
  });
  act({ kind: 'start', process: 'Sales', variables: { order: 'A' } });
  act({ kind: 'start', process: 'Sales' });
  expect(waiting(1).waits.map(keysOf)).toEqual([
    ['PO = "A" is computed from order. It follows the variables.'],
    ['PO has no value yet. This wakes when a step sets it.'],
  ]);
  expect(keysOf(waiting(2).waits[0])).toEqual(['PO has no value, so nothing matches. order, for po, gave nothing.']);
});

test('the messages that nearly matched are found among many others', async () => {
  const { send, advance, waiting } = await runOf();
  send('Invoice', { po: 'A-1' }, { ttl: 'PT1M' });
  advance('PT3M');
  send('Order', { po: 'A-1' });
  send('Invoice', { po: ' a-1' });
  send('Invoice', { PO: 'A-1' });
  for (let other = 0; other < 300; other++) send('Invoice', { po: `B-${other}` });
  expect(
    waiting()
      .waits[0].nearMessages.flatMap(missesOf)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual([
    'misspelt-path | The alias reads payload.po, and Invoice #4 has payload.PO = "A-1".',
    'spaces | Invoice #3 differs in the spaces and letter case of po: expected "A-1", got " a-1".',
    'too-early | Too early by 3 minutes: Sales#1 began to wait at wait after Invoice #1 had expired.',
  ]);
});

test('a message that another instance took is named, with and without a key', async () => {
  for (const match of ['PO', undefined]) {
    const { send, waiting } = await runOf({ processes: { Sales: sales({ wait: { match } }) } });
    for (const name of ['Order', 'Invoice', 'Order']) send(name, { po: 'A' });
    expect(waiting(2).waits[0].nearMessages.flatMap(missesOf)).toEqual([
      'taken | Sales#1 took Invoice #2, before Sales#2 began to wait for it.',
    ]);
  }
});

test('an incident comes with the variables that its token sees', async () => {
  const { act, waiting } = await runOf({
    processes: { Sales: path(start('start'), send('ask', 'Request', { initiate: 'PO' }), userTask('next')) },
  });
  act({ kind: 'start', process: 'Sales', variables: { PO: 'A' } });
  expect(waiting(1, 'ask').incidents).toMatchObject([
    { code: 'missing-value', element: 'ask', variables: '{\n  "PO": "A"\n}' },
  ]);
  act({ kind: 'retry', element: 'ask', variables: { po: 'A' } });
  expect(waiting(1, 'ask').incidents).toEqual([]);
  expect(waiting(1, 'next').others.map(plain)).toEqual(['next waits for you to complete it.']);
});
