import { expect, test } from 'vitest';
import { catchEvent, end, parallel, path, receive, send, start, userTask } from '../../testing/index.ts';
import { findingsOf, ledgerOf, simulate, standingOf } from '../testing/simulate.ts';

const keys = { K: ['k'], L: ['l'] };
const opened = start('open', { message: 'Open', initiate: 'K' });
const paying = receive('pay', 'Pay', { match: 'K' });
const plain = { keys, processes: { P: path(opened, paying) } };
const slow = { keys, processes: { P: path(opened, userTask('check'), paying) } };

async function ledgerAfter(spec, ...messages) {
  const simulation = await simulate(spec);
  for (const [name, payload, options] of messages) simulation.send(name, { payload, ...options });
  return ledgerOf(simulation);
}

test('a message reaches the one instance that it names, in either order of arrival', async () => {
  const [first, second, pay] = [
    ['Open', { k: 1 }],
    ['Open', { k: 2 }],
    ['Pay', { k: '2' }],
  ];
  expect(await ledgerAfter(plain, first, second, pay)).toContain('Pay delivered P#2/pay');
  expect(await ledgerAfter(plain, pay, first, second)).toContain('Pay delivered P#2/pay');
});

test.each([
  ['no value', {}, 'invalid missing-value'],
  ['empty text', { k: '' }, 'invalid missing-value'],
  ['a list', { k: ['a'] }, 'invalid wrong-type'],
  ['another case', { k: 'A' }, 'held no-match'],
  ['a trailing space', { k: 'a ' }, 'held no-match'],
])('a message with %s is not guessed at', async (_, payload, outcome) => {
  expect((await ledgerAfter(plain, ['Open', { k: 'a' }], ['Pay', payload])).at(-1)).toBe(`Pay ${outcome}`);
});

test('the parts of a key are compared one by one', async () => {
  const spec = { ...plain, keys: { K: ['k', 'l'] } };
  const ledger = await ledgerAfter(spec, ['Open', { k: 'a,b', l: 'c' }], ['Pay', { k: 'a', l: 'b,c' }]);
  expect(ledger.at(-1)).toBe('Pay held no-match');
});

test('whole numbers past the doubles stay apart', async () => {
  const spec = { ...plain, properties: { k: 'int' } };
  const opens = [9007199254740992n, 9007199254740993n].map((k) => ['Open', { k }]);
  expect((await ledgerAfter(spec, ...opens, ['Pay', { k: '09007199254740993' }])).at(-1)).toBe('Pay delivered P#2/pay');
});

test('a repeated id is a duplicate only of a message that counted', async () => {
  const sent = [{}, { k: 1 }, { k: 1 }].map((payload) => ['Pay', payload, { id: 'm' }]);
  expect(await ledgerAfter(plain, ...sent)).toEqual([
    'Pay invalid missing-value',
    'Pay held no-match',
    'Pay duplicate repeated-id',
  ]);
});

test('an ambiguous message moves nothing until the user picks a match', async () => {
  const simulation = await simulate(plain);
  for (const name of ['Open', 'Open', 'Pay']) simulation.send(name, { payload: { k: 1 } });
  expect([ledgerOf(simulation).at(-1), findingsOf(simulation)]).toEqual([
    'Pay ambiguous several-matches',
    ['duplicate-key'],
  ]);
  expect(() => simulation.pick(3, { to: 'P#3/pay' })).toThrow('does not match');
  simulation.pick(3, { to: 'P#2/pay' });
  expect(standingOf(simulation)).toEqual(['P#1 active pay', 'P#2 completed']);
});

test("a held message's reason follows what happens around it", async () => {
  const simulation = await simulate(slow);
  const first = () => ledgerOf(simulation)[0];
  simulation.send('Pay', { payload: { k: 1 } });
  simulation.send('Pay', { payload: { k: 1 } });
  expect(first()).toBe('Pay held no-match');
  simulation.send('Open', { payload: { k: 1 } });
  expect(first()).toBe('Pay held not-waiting-yet');
  simulation.complete('check');
  expect(ledgerOf(simulation).slice(0, 2)).toEqual(['Pay delivered P#1/pay', 'Pay held owner-ended']);
  expect(findingsOf(simulation)).toEqual(['left-held', 'needed-hold']);
  simulation.send('Open', { payload: { k: 1 } });
  simulation.complete('check');
  expect(findingsOf(simulation)).toEqual(['needed-hold', 'stale-message']);
});

test('at one instant a message expires before the timer that would have let it in', async () => {
  const simulation = await simulate({
    keys,
    processes: { P: path(opened, userTask('check', { duration: 'PT5M' }), paying) },
  });
  simulation.send('Open', { payload: { k: 1 } });
  simulation.send('Pay', { payload: { k: 1 }, ttl: 'PT5M' });
  simulation.advance('PT1H');
  expect(ledgerOf(simulation).at(-1)).toBe('Pay expired not-waiting-yet');
});

test('a sender may use either key, but two must agree', async () => {
  const both = { initiate: ['K', 'L'], message: 'Open' };
  const spec = { keys, processes: { P: path(start('open', both), receive('pay', 'Pay', { match: ['K', 'L'] })) } };
  const opens = [1, 2].map((n) => ['Open', { k: n, l: n }]);
  expect((await ledgerAfter(spec, ...opens, ['Pay', { l: 2 }])).at(-1)).toBe('Pay delivered P#2/pay');
  expect((await ledgerAfter(spec, ...opens, ['Pay', { k: 1, l: 2 }])).at(-1)).toBe('Pay held keys-disagree');
});

test('a correlation ID comes before the keys', async () => {
  const opens = [1, 2].map((k) => ['Open', { k }]);
  const last = async (...messages) => (await ledgerAfter(plain, ...opens, ...messages)).at(-1);
  expect(await last(['Pay', { k: 1 }, { to: 'P#2' }])).toBe('Pay delivered P#2/pay');
  expect(await last(['Pay', { k: 1 }, { correlationId: '0'.repeat(32) }])).toBe('Pay invalid unknown-id');
  expect(await last(['Pay', { k: 1 }], ['Pay', {}, { to: 'P#1' }])).toBe('Pay invalid owner-ended');
});

test('start events that join make one instance, whichever fires first', async () => {
  const starts = ['A', 'B'].map((message) => path(start(message, { message, join: 'K' }), 'both'));
  const spec = { keys, processes: { P: [starts, path(parallel('both'), end('done'))] } };
  expect(await ledgerAfter(spec, ['B', { k: 1 }], ['A', { k: 1 }])).toEqual(['B started P#1/B', 'A delivered P#1/A']);
  expect((await ledgerAfter(spec, ['A', { k: 1 }], ['A', { k: 1 }])).at(-1)).toBe('A held not-waiting-yet');
});

test.each([
  [1, 'P#1 active work'],
  [2, 'P#1 incident B:correlation-violation'],
])('a start event that joins by one key compares its second key, here %i, with 1', async (l, standing) => {
  const starts = ['A', 'B'].map((message) => path(start(message, { message, join: ['K', 'L'] }), 'both'));
  const processes = { P: [starts, path(parallel('both'), userTask('work'))] };
  const simulation = await simulate({ keys: { K: ['k'], L: ['l'] }, processes });
  simulation.send('A', { payload: { k: 1, l: 1 } });
  simulation.send('B', { payload: { k: 1, l } });
  expect(ledgerOf(simulation).at(-1)).toBe('B delivered P#1/B');
  expect(standingOf(simulation)[0].replace(' both', '')).toBe(standing);
});

test('a start event with a data key bound to a fixed value starts only for that value', async () => {
  const only = (id, k) => start(id, { message: 'Open', data: { key: 'K', bindings: { k } } });
  const simulation = await simulate({ keys, processes: { P: only('gold', '"gold"'), Q: only('tin', '"tin"') } });
  for (const k of ['tin', 'lead']) simulation.send('Open', { payload: { k } });
  expect(ledgerOf(simulation)).toEqual(['Open started Q#1/tin', 'Open held no-match']);
  expect(simulation.report().messages[1].text).toMatch(/gold starts an instance only for .*gold/);
});

test.each([
  ['one', ['Open ambiguous several-matches']],
  ['each-process', ['Open started P#1/open', 'Open started Q#1/begin']],
  ['all', ['Open started P#1/open Q#1/begin']],
])('two processes that start on a message with the delivery %s', async (delivery, ledger) => {
  const processes = { Q: start('begin', { message: 'Open' }), P: opened };
  expect(await ledgerAfter({ keys, processes, messages: { Open: { delivery } } }, ['Open', { k: 1 }])).toEqual(ledger);
});

test('a reply without a key returns to the instance that asked', async () => {
  const simulation = await simulate({
    processes: {
      Caller: path(start('s'), send('ask', 'Ask'), receive('hear', 'Answer')),
      Service: path(start('asked', { message: 'Ask' }), userTask('think'), send('answer', 'Answer')),
    },
  });
  simulation.start('Caller');
  simulation.start('Caller');
  simulation.complete('think', { instance: 'Service#2' });
  expect(ledgerOf(simulation).at(-1)).toBe('Answer delivered Caller#2/hear');
});

test('a signal reaches every match and is never held', async () => {
  const simulation = await simulate({
    keys,
    processes: { P: path(opened, catchEvent('hear', { signal: 'S', match: 'K' })) },
  });
  simulation.signal('S', { payload: { k: 1 } });
  for (const k of [1, 2, 1]) simulation.send('Open', { payload: { k } });
  simulation.signal('S', { payload: { k: 1 } });
  expect(ledgerOf(simulation).filter((row) => row.startsWith('S'))).toEqual([
    'S dropped no-match',
    'S delivered P#1/hear P#3/hear',
  ]);
});

test('malformed XML is an invalid message, and the run goes on', async () => {
  const messages = { Pay: { format: 'xml', aliases: { k: { xpath: '/pay/@k' } } } };
  const sent = ['<pay k="1">', '<pay k="1"/>'].map((xml) => ['Pay', undefined, { xml }]);
  const ledger = await ledgerAfter({ ...plain, messages }, ['Open', { k: 1 }], ...sent);
  expect(ledger.slice(1)).toEqual(['Pay invalid malformed', 'Pay delivered P#1/pay']);
});
