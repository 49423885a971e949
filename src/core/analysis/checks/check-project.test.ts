import correctness from 'bpmnlint/config/correctness.js';
import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import { catchEvent, end, eventGateway, path, projectFiles, start, task, throwEvent } from '../../testing/index.ts';
import { checkProject } from './check-project.ts';
import { LINT_RULES } from './rules/bpmnlint.ts';
import { afterFix, EACH, found, foundIn, open, opening, wait } from './testing/problems-of.ts';

test('A sound model has no problem at all', async () => {
  expect(checkProject(await open({ processes: { P: path(opening(), wait(), end('end')) } }))).toEqual([]);
});

test('An unknown key is one error, and its fix finds a key that is spelt differently', async () => {
  const processes = { P: path(opening(), wait('wait', { match: 'k' })) };
  expect(checkProject(await open({ processes }))).toMatchObject([
    { code: 'unknown-key', severity: 'error', element: 'wait' },
  ]);
  expect(await afterFix('unknown-key', { processes })).toEqual(['Use K']);
});

test('An unused key is a note, and its fix deletes it', async () => {
  expect(await found('unused-key', {})).toEqual(['info project.json']);
  expect(await afterFix('unused-key', {})).toEqual(['Delete K']);
});

test.each([
  [task('bad', { set: { x: '1 +' } })],
  [task('bad', { set: { x: { xpath: '/a[' } } })],
  [task('bad', { forEach: { ...EACH.forEach, in: '[1,' } })],
  [task('bad', { duration: '5 minutes' })],
  [catchEvent('bad', { timer: { cycle: 'R3/soon' } })],
  [catchEvent('bad', { condition: '= nothing(1)' })],
])('A bad expression is an error wherever it stands', async (element) => {
  expect(await foundIn('bad-expression', element)).toEqual(['error bad']);
});

test.each([
  ['amount >', ['error s-e']],
  ['= (a', ['error s-e']],
  ['${order.isPaid()}', []],
  ['order.isPaid()', []],
  ['The customer agrees.', []],
])('The condition %s is judged only if it is meant as FEEL', async (when, expected) => {
  expect(await foundIn('bad-expression', path(start('s'), { when }, end('e')))).toEqual(expected);
});

test.each(['\n', '\r\n'])(
  'A bad expression is reported on its own line, in a diagram and in project.json',
  async (newline) => {
    const files = projectFiles({
      keys: { K: ['k'] },
      messages: { Open: { aliases: { k: 'payload.k' } }, Other: { aliases: { k: '"k" + (' } } },
      processes: { P: path(opening(), task('t', { set: { fine: '1', bad: 'a < "b" +' } })) },
    });
    const spread = Object.entries(files).map(([file, text]) => [
      file,
      text.replaceAll('><', '>\n<').replaceAll('\n', newline),
    ]);
    const project = await openProject(Object.fromEntries(spread));
    const lines = checkProject(project).map(({ file, line }) => project.files[file].split('\n')[line - 1].trim());
    expect(lines).toEqual([
      '<cs:set variable="bad" expression="a &#60; &#34;b&#34; +"/>',
      String.raw`"k": "\"k\" + ("`,
    ]);
  },
);

test("All of bpmnlint's correctness rules run", () => {
  expect([...LINT_RULES.keys()].toSorted()).toEqual(Object.keys(correctness.rules).toSorted());
});

test('A lint finding is a note unless a token gets stuck', async () => {
  const gateway = path(start('s'), eventGateway('g'), catchEvent('t', { timer: 'PT1H' }));
  expect(await foundIn('event-based-gateway', gateway)).toEqual(['info g']);
  expect(await foundIn('event-based-gateway', gateway, path('g', catchEvent('u', { timer: 'PT2H' })))).toEqual([]);
  expect(await foundIn('link-event', throwEvent('go', { link: 'A' }), catchEvent('come', { link: 'B' }))).toEqual([
    'error go',
    'info come',
  ]);
});

test('A path of twenty thousand elements does not exhaust the stack', async () => {
  const waits = Array.from({ length: 20_000 }, (_, index) => wait(`wait${index}`));
  expect(checkProject(await open({ processes: { P: path(opening(), ...waits) } }))).toEqual([]);
});
