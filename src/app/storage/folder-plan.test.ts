import { expect, test } from 'vitest';
import { planFolderSync } from './folder-plan.ts';

const folderOf = (text, path = 'a.bpmn') => (text === null ? {} : { [path]: text });

test.each([
  ['old', 'old', 'old', {}],
  ['old', 'same', 'same', {}],
  ['old', null, null, {}],
  [null, 'same', 'same', {}],
  ['old', 'mine', 'old', { write: 'mine' }],
  ['old', null, 'old', { write: null }],
  [null, 'mine', null, { write: 'mine' }],
  ['old', 'old', 'theirs', { reload: 'theirs' }],
  ['old', 'old', null, { reload: null }],
  [null, null, 'theirs', { reload: 'theirs' }],
  ['old', 'mine', 'theirs', { conflicts: 'theirs' }],
  ['old', null, 'theirs', { conflicts: 'theirs' }],
  ['old', 'mine', null, { conflicts: null }],
  [null, 'mine', 'theirs', { conflicts: 'theirs' }],
])('a file that was %s, and is %s here and %s in the folder, gives %j', (base, mine, theirs, expected) => {
  const plan = planFolderSync(folderOf(base), folderOf(mine), folderOf(theirs));
  const actions = Object.entries(plan).flatMap(([action, changes]) =>
    [...changes.values()].map((text) => [action, text]),
  );
  expect(Object.fromEntries(actions)).toEqual(expected);
});

test('a folder that loses its project.json is asked about', () => {
  const files = folderOf('{}', 'project.json');
  expect([...planFolderSync(files, files, {}).conflicts]).toEqual([['project.json', null]]);
});

test('a rename that changes only the case removes the old file first', () => {
  const files = folderOf('text');
  expect([...planFolderSync(files, folderOf('text', 'A.bpmn'), files).write.keys()]).toEqual(['a.bpmn', 'A.bpmn']);
});
