import { expect, test } from 'vitest';
import { applyEdit } from '../apply-edit.ts';
import { feel } from '../expressions/expression.ts';
import { openProject } from '../open-project.ts';
import { nodesOf } from '../project/elements.ts';
import { catchEvent, path, projectFiles, receive, start, task } from '../testing/index.ts';

const FILES = projectFiles({
  keys: { PO: ['po'] },
  processes: {
    Sales: path(start('s'), task('work'), catchEvent('catch'), receive('wait', 'Invoice')),
    Other: start('o'),
  },
});
const edit = (project, element, changes) =>
  applyEdit(project, { elements: [{ file: 'Sales.bpmn', element, changes }] });
const nodeIn = (project, id) => nodesOf(project).find(({ node }) => node.id === id).node;
const xpath = { text: '/i:a/@po', language: 'xpath', namespaces: { i: 'urn:invoice' } };

test.each([
  ['work', { name: 'Check <all> & "more"\nlines', documentation: 'Why', duration: 'PT5M' }],
  ['work', { assignments: [{ variable: 'a', expression: feel('1'), local: true }] }],
  ['work', { loop: { kind: 'standard', testBefore: true, maximum: 3 } }],
  ['work', { loop: { kind: 'multiInstance', sequential: true, forEach: { in: feel('lines'), as: 'line' } } }],
  ['catch', { events: [{ kind: 'signal', name: 'Recall' }] }],
  ['catch', { events: [{ kind: 'timer', timer: 'duration', value: 'PT1H' }] }],
  ['wait', { events: [{ kind: 'message', name: 'Credit note' }], conversation: 'Billing' }],
  [
    'wait',
    { correlations: [{ key: 'PO', mode: 'match', aliases: [{ property: 'po', expression: xpath }], bindings: [] }] },
  ],
  [
    'wait',
    { correlations: [{ key: 'PO', mode: 'data', aliases: [], bindings: [{ property: 'po', expression: feel('a') }] }] },
  ],
])('what is written to %s is read back from the saved file: %j', async (id, changes) => {
  const { files } = await edit(await openProject(FILES), id, changes);
  expect(nodeIn(await openProject(files), id)).toMatchObject(changes);
});

test('an edit leaves the other diagrams as they are', async () => {
  const before = await openProject(FILES);
  const after = await edit(before, 'work', { name: 'New' });
  expect(after.diagrams[0]).toBe(before.diagrams[0]);
  expect(after.files['Other.bpmn']).toBe(FILES['Other.bpmn']);
});

test('a new id takes its references along, and must be legal and free', async () => {
  const project = await openProject(FILES);
  const [first] = (await edit(project, 'work', { id: 'check' })).diagrams[1].processes[0].flows;
  expect(first.target).toBe('check');
  await expect(edit(project, 'work', { id: 'a b' })).rejects.toThrow('"a b" cannot be an id; "a_b" can');
  await expect(edit(project, 'work', { id: 'wait' })).rejects.toThrow('another element of this file has the id');
});

test('a message is renamed or removed together with its uses', async () => {
  const project = await openProject(FILES);
  const nameAfter = async (to) =>
    nodeIn(await applyEdit(project, { renames: [{ kind: 'message', from: 'Invoice', to }] }), 'wait').events[0].name;
  expect([await nameAfter('Bill'), await nameAfter(undefined)]).toEqual(['Bill', undefined]);
});
