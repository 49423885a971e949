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
  send,
  serviceTask,
  start,
  subprocess,
  task,
  throwEvent,
  userTask,
} from '../../../testing/index.ts';
import { afterFix, ask, EACH, foundIn, opening, wait, WIDE } from '../testing/problems-of.ts';

const code = 'key-not-initiated';
const tell = () => send('tell', 'Tell', { match: 'K' });
const own = (on) => ({ key: 'K', on, aliases: { k: 'payload.k' } });
const diamond = (split, join, first, second = []) => [
  path(start('s'), split('split'), ...first, ask(), join('join'), wait()),
  path('split', ...second, task('other'), 'join'),
];
const inner = (spec, ...steps) => subprocess('sub', spec, path(start('begin'), ...steps));
const cancelling = () => eventSubprocess('handler', path(start('cancel', { message: 'Cancel', match: 'K' }), tell()));

test.each([
  ['a start initiates it', [path(opening(), wait())]],
  ['a parallel join has waited for the branch that initiates it', diamond(parallel, parallel, [])],
  ['an inclusive join has waited for a parallel branch', diamond(parallel, inclusive, [])],
  ['an inclusive split always takes the branch that initiates it', diamond(inclusive, inclusive, [], [{ when: 'x' }])],
  ['each alternative initiates it', [path(start('s'), exclusive('g'), ask('a'), wait()), path('g', ask('b'), 'wait')]],
  [
    'a link carries the path on',
    [path(opening(), throwEvent('go', { link: 'L' })), path(catchEvent('come', { link: 'L' }), wait())],
  ],
  ['it is looked up outward', [path(opening(), inner(EACH, wait()))]],
  ['a subprocess initiates it for the process', [path(start('s'), inner({}, ask('ask', WIDE)), wait())]],
  [
    'a subprocess waits for the unjoined branch that initiates it',
    [
      path(
        start('s'),
        subprocess('sub', {}, path(start('b'), parallel('p'), ask('ask', WIDE)), path('p', end('e'))),
        wait(),
      ),
    ],
  ],
  [
    'the path that skips it leaves the subprocess by an error',
    [
      path(
        start('s'),
        subprocess('sub', {}, path(start('b'), exclusive('g'), ask('ask', WIDE)), path('g', end('e', { error: 'x' }))),
        wait(),
      ),
    ],
  ],
  [
    'an error is thrown only after it',
    [
      path(start('s'), inner({}, ask('ask', WIDE), end('e', { error: 'x' }))),
      path(boundary('b', 'sub', { error: 'x' }), wait()),
    ],
  ],
  [
    'an event subprocess sleeps until it has a value',
    [path(start('s'), userTask('u'), ask(), userTask('v')), cancelling()],
  ],
  [
    'no token rests before it is initiated, so no timer can come first',
    [path(start('s'), ask(), userTask('u')), eventSubprocess('h', path(start('late', { timer: 'PT1H' }), tell()))],
  ],
  [
    'a boundary event sleeps on some paths',
    [
      path(start('s'), exclusive('g'), ask(), userTask('u')),
      path('g', 'u'),
      path(boundary('b', 'u', { message: 'Cancel', match: 'K' }), tell()),
    ],
  ],
  [
    'a request initiates what the reply matches',
    [path(start('s'), serviceTask('call', { initiate: own('input'), match: own('output') }), wait())],
  ],
  [
    'a request initiates it before a timer can fire',
    [
      path(start('s'), serviceTask('call', { initiate: own('input') })),
      path(boundary('b', 'call', { timer: 'PT1H' }), tell()),
    ],
  ],
  [
    'each start joins it',
    [path(start('a', { message: 'A', join: 'K' }), wait()), path(start('b', { message: 'B', join: 'K' }), 'wait')],
  ],
  [
    'the key is a data key',
    [path(start('s'), wait('wait', { match: undefined, data: { key: 'K', bindings: { k: 'x' } } }))],
  ],
])('A match is sound when %s', async (_, content) => {
  expect(await foundIn(code, content)).toEqual([]);
});

test.each([
  ['nothing initiates it', [path(start('s'), wait())], 'error wait'],
  ['it is initiated only later', [path(start('s'), wait(), ask())], 'error wait'],
  ['it is initiated only later in a loop', [path(start('s'), wait(), ask(), exclusive('g'), 'wait')], 'warning wait'],
  ['an exclusive branch skips it', diamond(exclusive, exclusive, []), 'warning wait'],
  [
    'an inclusive branch may be skipped',
    diamond(inclusive, inclusive, [{ when: 'x' }], [{ when: 'y' }]),
    'warning wait',
  ],
  ['parallel branches merge without waiting', diamond(parallel, exclusive, []), 'warning wait'],
  ['it races with a parallel branch', [path(start('s'), parallel('p'), ask()), path('p', wait())], 'warning wait'],
  [
    'the timer of an event gateway skips it',
    [
      path(start('s'), eventGateway('g'), catchEvent('a', { message: 'A', initiate: 'K' }), wait()),
      path('g', catchEvent('t', { timer: 'PT1H' }), 'wait'),
    ],
    'warning wait',
  ],
  ['one of two starts does not initiate it', [path(opening(), wait()), path(start('s'), 'wait')], 'warning wait'],
  ['it ends with its subprocess', [path(start('s'), inner({}, ask()), wait())], 'error wait'],
  ['it ends with the iteration of a task', [path(start('s'), ask('ask', EACH), wait())], 'error wait'],
  [
    'a loop may run no time',
    [path(start('s'), inner({ loop: { condition: 'x', testBefore: true } }, ask('ask', WIDE)), wait())],
    'warning wait',
  ],
  [
    'a timer can interrupt the subprocess first',
    [
      path(start('s'), inner({}, userTask('u'), ask('ask', WIDE))),
      path(boundary('b', 'sub', { timer: 'PT1H' }), wait()),
    ],
    'warning wait',
  ],
  [
    'a timer can fire before the reply that initiates it',
    [
      path(start('s'), serviceTask('call', { initiate: own('output') })),
      path(boundary('b', 'call', { timer: 'PT1H' }), tell()),
    ],
    'error tell',
  ],
  [
    'a request matches what only the reply initiates',
    [path(start('s'), serviceTask('call', { match: own('input'), initiate: own('output') }))],
    'error call',
  ],
  [
    'an event subprocess can start before it',
    [path(start('s'), userTask('u'), ask()), eventSubprocess('h', path(start('late', { timer: 'PT1H' }), tell()))],
    'warning tell',
  ],
  ['an event subprocess can never wake', [path(start('s'), userTask('u')), cancelling()], 'warning cancel'],
  [
    'a boundary event is gone before it has a value',
    [path(start('s'), userTask('u'), ask()), boundary('b', 'u', { message: 'Cancel', match: 'K' })],
    'warning b',
  ],
  ['a start matches it', [path(start('s', { message: 'Open', match: 'K' }), end('e'))], 'error s'],
  ['the model catches the error', [path(start('s'), wait()), boundary('b', 'wait', { error: code })], 'info wait'],
])('A match is reported when %s', async (_, content, expected) => {
  expect(await foundIn(code, content)).toEqual([expected]);
});

test.each([
  ['Keep K for the whole instance', path(start('s'), inner({}, ask()), wait())],
  ['Initiate K at s', path(start('s', { message: 'Open' }), wait())],
  ['Initiate K here', path(start('s'), tell())],
  ['Join K here', diamond(exclusive, exclusive, [])],
])('The fix "%s" leaves a sound model', async (label, P) => {
  expect(await afterFix(code, { processes: { P } })).toEqual([label]);
});
