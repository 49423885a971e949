import { describe, expect, test } from 'vitest';
import { end, path, receive, send, start } from '../../testing/index.ts';
import { reportOf } from '../report.ts';
import { plain } from './sentence.ts';
import { missesOf, runOf, sales } from './testing/runs.ts';

describe('values that nearly match', () => {
  test.for([
    ['A-1', 'a-1', 'letter-case | Sales#2 differs in the letter case of po: expected "A-1", got "a-1".'],
    ['STRASSE', 'straße', 'letter-case | Sales#2 differs in the letter case of po: expected "STRASSE", got "straße".'],
    ['A-1', 'A-1 ', 'spaces | Sales#2 differs in the spaces of po: expected "A-1", got "A-1 ".'],
    ['A 1', 'A\u00a01', String.raw`spaces | Sales#2 differs in the spaces of po: expected "A 1", got "A\u00a01".`],
    ['A1', 'A\u200b1', String.raw`spaces | Sales#2 differs in the spaces of po: expected "A1", got "A\u200b1".`],
    [
      '\u00e9',
      'e\u0301',
      String.raw`unicode-form | Sales#2 differs in the Unicode form of po: expected "\u00e9", got "e\u0301".`,
    ],
    ['007', '7', 'leading-zeros | Sales#2 differs in the leading zeros of po: expected "007", got "7".'],
    ['Ab c', 'aBc', 'spaces | Sales#2 differs in the spaces and letter case of po: expected "Ab c", got "aBc".'],
  ])('%j is named as near to %j', async ([expected, actual, miss]) => {
    const { send, why } = await runOf();
    for (const po of ['other', expected, 'another']) send('Order', { po });
    send('Invoice', { po: actual });
    expect(missesOf(why())).toEqual([miss]);
    expect(why().candidates[0]).toMatchObject({ instance: 'Sales#2', comparisons: [{ verdict: 'near' }] });
  });

  test('a value that really differs has candidates, the nearest first, and no near miss', async () => {
    const { send, why } = await runOf();
    for (const po of ['Z-9', 'A-1042', 'B-77']) send('Order', { po });
    send('Invoice', { po: 'A-1024' });
    expect(plain(why().summary)).toBe('Nothing waits for PO = "A-1024".');
    expect(why().nearMisses).toEqual([]);
    expect(why().candidates[0].comparisons).toMatchObject([
      { expected: '"A-1042"', actual: '"A-1024"', verdict: 'differs' },
    ]);
  });

  test('of a composite key, the instance that shares the rarer part comes first', async () => {
    const { send, why } = await runOf({ keys: { PO: ['supplier', 'po'] }, properties: { supplier: 'int' } });
    send('Order', { po: 'A', supplier: 12 });
    for (const po of 'BCDEFG') send('Order', { po, supplier: 21 });
    send('Invoice', { po: 'A', supplier: '21' });
    expect(missesOf(why())).toEqual(['one-property | Sales#1 differs only in supplier: expected 12, got 21.']);
    expect(why().values).toMatchObject([
      { property: 'supplier', expression: 'payload.supplier', value: '21' },
      { property: 'po', value: '"A"' },
    ]);
  });

  test('keys that lead to different instances are named with them', async () => {
    const both = ['PO', 'Ref'];
    const { send, why } = await runOf({
      keys: { PO: ['po'], Ref: ['ref'] },
      processes: {
        Sales: path(start('start', { message: 'Order', initiate: both }), receive('wait', 'Invoice', { match: both })),
      },
    });
    send('Order', { po: '1', ref: 'a' });
    send('Order', { po: '2', ref: 'b' });
    send('Invoice', { po: '1', ref: 'b' });
    expect(plain(why().summary)).toBe(
      'Its keys do not lead to the same wait: PO = "1" to Sales#1 and Ref = "b" to Sales#2.',
    );
  });
});

describe('a path that finds nothing', () => {
  const reading = (po, format = 'json') => runOf({ messages: { Invoice: { format, aliases: { po } } } });

  test.for([
    ['payload.order.number', { order: { nubmer: 'A' } }, 'payload.order.nubmer'],
    ['payload.order.id', { order_ID: 'A' }, 'payload.order_ID'],
    ['payload.po', { data: { items: [{ po: 'A' }] } }, 'payload.data.items[1].po'],
    ['headers.po', { po: 'A' }, 'payload.po'],
  ] as const)('%s is shown the field of %j', async ([alias, payload, field]) => {
    const { send, why } = await reading(alias);
    send('Invoice', payload);
    expect(missesOf(why())).toEqual([`misspelt-path | The alias reads ${alias}, and the message has ${field} = "A".`]);
  });

  test('is not shown a short name that is simply another', async () => {
    const { send, why } = await reading('payload.po');
    send('Invoice', { no: 'A' });
    expect(why()).toMatchObject({ reason: 'missing-value', nearMisses: [], values: [{ fault: 'no value' }] });
  });

  test('is told of another XML namespace', async () => {
    const { send, why } = await reading({ xpath: '/invoice/po' }, 'xml');
    send('Invoice', '<invoice xmlns="urn:shop"><po>A</po></invoice>');
    expect(missesOf(why())).toEqual([
      'misspelt-path | /invoice/po is in another namespace: the alias has none, and the message urn:shop.',
    ]);
  });
});

describe('the wrong address', () => {
  test('a correlation ID overrules a key that is equal', async () => {
    const { send, act, why } = await runOf({ processes: { Sales: sales({ confirms: true }) } });
    for (const po of 'AB') send('Order', { po });
    act({ kind: 'complete', element: 'confirm', instance: 'Sales#2' });
    send('Invoice', { po: 'B' }, { to: 'Sales#1' });
    expect(missesOf(why())).toContain(
      'addressed-elsewhere | A correlation ID addresses it to Sales#1 and not to Sales#2, and an ID overrules the keys.',
    );
  });

  test('a message flow keeps a message from another process', async () => {
    const { act, why, ...outside } = await runOf({
      processes: {
        Sales: sales(),
        Audit: path(start('opened'), receive('audit', 'Invoice', { match: 'PO' })),
        Billing: path(start('go'), send('bill', 'Invoice', { payload: '{po: "A"}' })),
      },
      messageFlows: [['bill', 'audit']],
    });
    outside.send('Order', { po: 'A' });
    act({ kind: 'start', process: 'Billing' });
    expect(missesOf(why())).toEqual([
      'addressed-elsewhere | A message flow or a copy per process limits it to Audit, so it cannot reach Sales#1.',
    ]);
  });

  test('a name that nothing receives is shown the one that is received', async () => {
    const { act, why } = await runOf({
      processes: { Sales: sales(), Billing: path(start('go'), send('bill', 'invoices'), end('sent')) },
    });
    act({ kind: 'start', process: 'Billing' });
    expect(missesOf(why())).toEqual(['misspelt-name | The project receives the message Invoice.']);
  });
});

test('an ambiguous message offers its matches, and each can be picked', async () => {
  const { send, act, why } = await runOf();
  for (const name of ['Order', 'Order', 'Invoice']) send(name, { po: 'A' });
  expect(why().choices).toEqual([
    { to: 'Sales#1/wait', label: 'Sales#1 at wait' },
    { to: 'Sales#2/wait', label: 'Sales#2 at wait' },
  ]);
  act({ kind: 'pick', message: 3, to: why().choices[1].to });
  expect(why()).toMatchObject({
    state: 'delivered',
    rule: 'Its receiver was picked by hand.',
    attempts: [{ state: 'ambiguous' }],
  });
});

test('a report carries the explanation as text', async () => {
  const { run, send, advance } = await runOf();
  send('Order', { po: 'A-1' });
  send('Invoice', { po: 'a-1' }, { ttl: 'PT1H' });
  advance('PT1H');
  expect(reportOf(run, { ended: true }).messages[1].text).toBe(
    'Nothing was waiting for PO = "a-1". It expired at 2025-01-01T01:00:00Z. ' +
      'Sales#1 differs in the letter case of po: expected "A-1", got "a-1". Values: po = "a-1" from payload.po. ' +
      'Rule 10: no waiting element matches it, and no start event takes it. ' +
      'At 2025-01-01T00:00:00Z it was held by rule 10: nothing was waiting for it.',
  );
});
