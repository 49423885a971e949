import { expect, test } from 'vitest';
import {
  boundary,
  catchEvent,
  end,
  eventGateway,
  eventSubprocess,
  exclusive,
  inclusive,
  parallel,
  path,
  receive,
  send,
  start,
  subprocess,
  task,
  userTask,
} from '../../../testing/index.ts';
import { afterFix, ask, EACH, found, foundIn, opening, wait } from '../testing/problems-of.ts';

const code = 'conflicting-receive';
const NEXT = { message: 'Next', match: 'K' };
const both = (split, left, right) => [path(opening(), split('split'), ...left), path('split', ...right)];
const inner = (id, spec, ...steps) => subprocess(id, spec, path(start(`${id}Begin`), ...steps));
const byData = (id, binding) => receive(id, 'Next', { data: { key: 'K', bindings: { k: binding } } });

test.each([
  ['they are in sequence', [path(opening(), wait('a'), wait('b'))]],
  ['they are alternatives', both(exclusive, [wait('a')], [wait('b')])],
  [
    'one is a conditional and the other the default flow',
    [path(opening(), inclusive('g', { default: 'g-b' }), { when: 'x' }, wait('a')), path('g', wait('b'))],
  ],
  [
    'a join lies between them, in a loop too',
    [
      both(parallel, [wait('a'), parallel('join'), wait('b'), exclusive('g'), 'm'], [task('t'), 'join'])
        .flat()
        .filter(({ id }) => id !== 'start-split'),
      path('start', exclusive('m'), 'split'),
    ],
  ],
  [
    'branches cross before both are joined',
    [
      path(opening(), parallel('f'), parallel('g'), parallel('j'), parallel('k'), wait('b')),
      path('f', wait('a'), 'j'),
      path('g', task('t'), 'k'),
    ],
  ],
  [
    'an interrupting timer leads to the second',
    [path(opening(), wait('a')), path(boundary('t', 'a', { timer: 'PT1H' }), wait('b'))],
  ],
  [
    'a boundary event has closed before the second opens',
    [path(opening(), userTask('u'), wait('b')), boundary('a', 'u', { ...NEXT, interrupting: false })],
  ],
  ['one boundary event is on all iterations', [path(opening(), userTask('u', EACH)), boundary('a', 'u', NEXT)]],
  [
    'the second is in an interrupting event subprocess',
    [path(opening(), wait('a')), eventSubprocess('h', path(start('t', { timer: 'PT1H' }), wait('b')))],
  ],
  ['iterations are sequential', [path(opening(), inner('sub', { ...EACH, sequential: true }, wait()))]],
  [
    'each iteration initiates its own value',
    [path(start('s'), inner('sub', EACH, ask('ask', { payload: '{ k: line }' }), wait()))],
  ],
  [
    'parallel subprocesses initiate their own values',
    [
      path(start('s'), parallel('p'), inner('x', {}, ask('askX', { payload: '{ k: a }' }), wait('a'))),
      path('p', inner('y', {}, ask('askY', { payload: '{ k: b }' }), wait('b'))),
    ],
  ],
  ['each iteration binds its own item', [path(start('s'), inner('sub', EACH, byData('a', 'line.id')))]],
  ['their bindings differ', both(parallel, [byData('a', 'x')], [byData('b', 'y')])],
  [
    'they are in different conversations',
    both(parallel, [receive('a', 'Next', { conversation: 'L' })], [receive('b', 'Next', { conversation: 'R' })]),
  ],
  ['each iteration is a conversation end', [path(start('s'), inner('sub', EACH, receive('a', 'Next')))]],
  [
    'each iteration asks for itself',
    [path(start('s'), send('tell', 'Tell'), inner('sub', EACH, send('ask', 'Ask'), receive('a', 'Next')))],
  ],
  ['they wait for a signal', both(parallel, [catchEvent('a', { signal: 'S' })], [catchEvent('b', { signal: 'S' })])],
])('Two waits do not conflict when %s', async (_, content) => {
  expect(await foundIn(code, content)).toEqual([]);
});

test.each([
  ['they are in parallel branches', both(parallel, [wait('a')], [inner('sub', {}, wait('b'))]), 'a b'],
  [
    'inclusive branches can both be taken',
    both(inclusive, [{ when: 'x' }, wait('a')], [{ when: 'y' }, wait('b')]),
    'a b',
  ],
  [
    'they are branches of one event gateway',
    both(eventGateway, [catchEvent('a', NEXT)], [catchEvent('b', NEXT)]),
    'a b',
  ],
  ['one is on the boundary of the other', [path(opening(), wait('a')), boundary('b', 'a', NEXT)], 'a b'],
  [
    'one is on the boundary of the subprocess of the other',
    [path(opening(), inner('sub', {}, wait('a'))), boundary('b', 'sub', NEXT)],
    'a b',
  ],
  [
    'one starts an event subprocess',
    [path(opening(), wait('a')), eventSubprocess('h', path(start('b', NEXT), end('e')))],
    'a b',
  ],
  [
    'a timer that does not interrupt leads to the second',
    [path(opening(), wait('a')), path(boundary('t', 'a', { timer: 'PT1H', interrupting: false }), wait('b'))],
    'a b',
  ],
  ['neither has a key', both(parallel, [receive('a', 'Next')], [receive('b', 'Next')]), 'a b'],
  ['one joins a key that has a value', both(parallel, [wait('a')], [receive('b', 'Next', { join: 'K' })]), 'a b'],
  ['two tokens reach one wait', both(parallel, [task('t'), wait('a')], [task('u'), 'a']), 'a'],
  [
    'a loop forks a new token each round',
    [path(opening(), task('t'), parallel('p'), exclusive('g'), 't'), path('p', wait('a'))],
    'a',
  ],
  ['a task waits in parallel iterations', [path(opening(), wait('a', EACH))], 'a'],
  [
    'runs of an event subprocess overlap',
    [
      path(opening(), userTask('u')),
      eventSubprocess('h', path(start('n', { message: 'Note', interrupting: false }), wait('a'))),
    ],
    'a',
  ],
  [
    'iterations await replies to one request',
    [path(start('s'), send('ask', 'Ask'), inner('sub', EACH, receive('a', 'Next')))],
    'a',
  ],
  ['iterations of a task do so', [path(start('s'), send('ask', 'Ask'), receive('a', 'Next', EACH))], 'a'],
  ['iterations bind the same variable', [path(start('s'), inner('sub', EACH, byData('a', 'order')))], 'a'],
  [
    'iterations initiate the same value',
    [path(start('s'), inner('sub', EACH, ask('ask', { payload: '{ k: order }' }), wait('a')))],
    'a',
  ],
])('Waits conflict when %s', async (_, content, elements) => {
  expect(await foundIn(code, content)).toEqual(elements.split(' ').map((element) => `warning ${element}`));
});

test('A message for all receivers makes a conflict only a note', async () => {
  const processes = { P: path(opening(), wait('a', EACH)) };
  expect(await found(code, { processes, messages: { Next: { delivery: 'all' } } })).toEqual(['info a']);
});

test('Conflicting iterations can be run in sequence', async () => {
  const processes = { P: path(opening(), inner('sub', EACH, wait())) };
  expect(await afterFix(code, { processes })).toEqual(['Run the iterations of sub in sequence']);
});
