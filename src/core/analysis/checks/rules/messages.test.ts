import { describe, expect, test } from 'vitest';
import {
  catchEvent,
  end,
  exclusive,
  node,
  OUTSIDE,
  path,
  receive,
  send,
  start,
  subprocess,
} from '../../../testing/index.ts';
import { afterFix, EACH, found, foundIn, opening } from '../testing/problems-of.ts';

describe('uncorrelated-wait', () => {
  const code = 'uncorrelated-wait';
  const Supplier = path(start('asked', { message: 'Ask' }), end('answer', { message: 'Quote' }));
  const withSupplier = (...steps) => found(code, { processes: { Buyer: path(start('s'), ...steps), Supplier } });

  test('A reply to a request needs no key', async () => {
    expect(await withSupplier(send('ask', 'Ask'), receive('wait', 'Quote'))).toEqual([]);
  });

  test('A second message from the instance that started this one needs no key', async () => {
    const Buyer = path(start('s'), send('ask', 'Ask'), send('more', 'More'));
    const Seller = path(start('asked', { message: 'Ask' }), receive('wait', 'More'));
    expect(await found(code, { processes: { Buyer, Seller } })).toEqual([]);
  });

  test.each([
    ['it comes before the request', [receive('wait', 'Quote'), send('ask', 'Ask')]],
    ['the request is in another conversation', [send('ask', 'Ask', { conversation: 'L' }), receive('wait', 'Quote')]],
    [
      'the request was made inside an iteration',
      [subprocess('sub', EACH, send('ask', 'Ask')), receive('wait', 'Quote')],
    ],
    ['the message is not the one that the partner sends', [send('ask', 'Ask'), receive('wait', 'Other')]],
  ])('A wait is reported when %s', async (_, steps) => {
    expect(await withSupplier(...steps)).toEqual(['warning wait']);
  });

  test('A loop does not make a wait its own conversation', async () => {
    const P = path(start('s'), receive('wait', 'Tick'), exclusive('g'), 'wait');
    const Q = path(start('t'), send('tick', 'Tick'), exclusive('h'), 'tick');
    expect(await found(code, { processes: { P, Q } })).toEqual(['warning wait']);
  });

  test('Signals, messages for all, addressed messages and starts need no key', async () => {
    const P = path(
      receive('first', 'Open', { attributes: { instantiate: true } }),
      catchEvent('heard', { signal: 'S' }),
      receive('news', 'News'),
      receive('wait', 'Reply'),
    );
    const Q = path(start('s'), send('reply', 'Reply', { correlationId: 'caller' }));
    expect(await found(code, { processes: { P, Q }, messages: { News: { delivery: 'all' } } })).toEqual([]);
  });

  test('It is only a note when the instance has handed out its correlation ID', async () => {
    const ask = send('ask', 'Ask', { payload: '{ subject: instance.correlationId }' });
    expect(await foundIn(code, path(start('s'), ask, receive('wait', 'Answer')))).toEqual(['info wait']);
  });

  test('The fix matches a key that has a value', async () => {
    expect(await afterFix(code, { processes: { P: path(opening(), receive('wait', 'Next')) } })).toEqual(['Match K']);
  });
});

describe('several-receivers', () => {
  const code = 'several-receivers';
  const processes = {
    A: start('a', { message: 'Placed' }),
    B: start('b', { message: 'Placed' }),
    Sales: path(start('s'), send('place', 'Placed')),
  };

  test('Each start that a message for one receiver can reach is reported', async () => {
    expect(await found(code, { processes })).toEqual(['warning a', 'warning b']);
    expect(await afterFix(code, { processes })).toEqual(['Deliver Placed to each process']);
  });

  test('Drawn message flows say which processes are meant', async () => {
    expect(
      await found(code, {
        processes,
        messageFlows: [
          ['place', 'a'],
          ['place', 'b'],
        ],
      }),
    ).toEqual([]);
  });

  test('Two starts of one process are ambiguous even with a copy for each process', async () => {
    const spec = { processes: { P: [processes.A, processes.B] }, messages: { Placed: { delivery: 'each-process' } } };
    expect(await found(code, spec)).toEqual(['warning a', 'warning b']);
  });
});

describe('no-receiver and no-message', () => {
  const P = path(start('s'), send('tell', 'Tell'));

  test('A message that nothing receives is a note, unless it is drawn to the outside', async () => {
    expect(await found('no-receiver', { processes: { P } })).toEqual(['info tell']);
    expect(await found('no-receiver', { processes: { P }, messageFlows: [['tell', OUTSIDE]] })).toEqual([]);
  });

  test('An element with a key and no message is a warning', async () => {
    const steps = path(start('s'), node('sendTask', 'a'), node('sendTask', 'b', { initiate: 'K' }));
    expect(await foundIn('no-message', steps)).toEqual(['warning b', 'info a']);
  });
});

test('A timer without a time is a note', async () => {
  const timer = (id, timer) => node('intermediateCatchEvent', id, { timer });
  expect(await foundIn('no-time', path(start('s'), timer('blank', ' '), timer('set', 'P2D')))).toEqual(['info blank']);
});
