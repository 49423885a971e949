import { expect, test } from 'vitest';
import {
  boundary,
  end,
  eventSubprocess,
  exclusive,
  parallel,
  path,
  send,
  start,
  subprocess,
  task,
  userTask,
} from '../../../testing/index.ts';
import { afterFix, ask, EACH, foundIn, opening, WIDE } from '../testing/problems-of.ts';

const code = 'initiated-twice';
const round = (spec, askSpec) => subprocess('sub', spec, path(start('begin'), ask('ask', askSpec)));
const noting = (spec) =>
  eventSubprocess('h', path(start('note', { message: 'Note', interrupting: false }), ask('ask', spec)));

test.each([
  ['alternatives each initiate it', [path(start('s'), exclusive('g'), ask('a'), end('e')), path('g', ask('b'), 'e')]],
  [
    'conditions that exclude each other lead to it',
    [path(start('s'), task('t'), { when: 'ok' }, ask('a')), path('t', { when: 'not(ok)' }, ask('b'))],
  ],
  ['each iteration of a subprocess has its own', [path(start('s'), round(EACH))]],
  ['each iteration of a task has its own', [path(start('s'), ask('ask', { loop: { condition: 'x' } }))]],
  ['a loop goes through a subprocess', [path(start('s'), round({}), exclusive('g'), 'sub')]],
  ['a subprocess has ended before the process initiates it', [path(start('s'), round({}), ask('again'))]],
  ['each run of an event subprocess has its own', [path(start('s'), userTask('u')), noting()]],
  ['a loop joins it', [path(start('s'), send('ask', 'Ask', { join: 'K' }), exclusive('g'), 'ask')]],
  [
    'an interrupting timer takes the place of the element',
    [path(start('s'), userTask('u'), ask('a')), path(boundary('b', 'u', { timer: 'PT1H' }), ask('c'))],
  ],
])('An initiation is sound when %s', async (_, content) => {
  expect(await foundIn(code, content)).toEqual([]);
});

test.each([
  ['the start has initiated it', [path(opening(), ask())], ['ask']],
  ['a loop comes back to it', [path(start('s'), ask(), exclusive('g'), 'ask')], ['ask']],
  ['the process around the subprocess has it', [path(opening(), round({}))], ['ask']],
  ['iterations initiate it for the process', [path(start('s'), round({ ...EACH, sequential: true }, WIDE))], ['ask']],
  ['runs of an event subprocess initiate it for the process', [path(start('s'), userTask('u')), noting(WIDE)], ['ask']],
  ['parallel branches both initiate it', [path(start('s'), parallel('p'), ask('a')), path('p', ask('b'))], ['a', 'b']],
  [
    'a boundary event can fire again',
    [path(start('s'), userTask('u')), path(boundary('b', 'u', { message: 'Note', interrupting: false }), ask())],
    ['ask'],
  ],
])('An initiation is reported when %s', async (_, content, elements) => {
  expect(await foundIn(code, content)).toEqual(elements.map((element) => `warning ${element}`));
});

test('A key that surely has a value is matched instead', async () => {
  expect(await afterFix(code, { processes: { P: path(opening(), ask()) } })).toEqual(['Match K instead']);
});
