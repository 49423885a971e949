import { expect, test } from 'vitest';
import { applyEdit } from '../../apply-edit.ts';
import { openProject } from '../../open-project.ts';
import { OUTSIDE, projectFiles, start } from '../../testing/index.ts';
import { changeKey, changeProperty, renameElement } from './change.ts';

const open = () =>
  openProject(
    projectFiles({
      keys: { K: ['a', 'b'] },
      processes: {
        P: start('s', { message: 'Open', initiate: { key: 'K', aliases: { a: 'payload.x', b: 'payload.y' } } }),
      },
      messageFlows: [[OUTSIDE, 's']],
    }),
  );
const correlationOf = ({ diagrams }) => diagrams[0].processes[0].nodes[0].correlations[0];

test('A key is renamed and narrowed in one edit', async () => {
  const project = await open();
  const changed = await applyEdit(project, changeKey(project, { id: 'K', name: 'Order', properties: ['b'] }));
  expect(changed.catalogue.keys).toMatchObject([{ id: 'Order', name: 'Order', properties: ['b'] }]);
  expect(correlationOf(changed)).toMatchObject({ key: 'Order', aliases: [{ property: 'b' }] });
});

test('A property is renamed and retyped in one edit', async () => {
  const project = await open();
  const changed = await applyEdit(project, changeProperty(project, { id: 'a', name: 'po', type: 'int' }));
  expect(changed.catalogue.properties[0]).toMatchObject({ id: 'po', type: 'int' });
  expect(correlationOf(changed).aliases).toMatchObject([{ property: 'po' }, { property: 'b' }]);
});

test('The pool of a renamed process shows the new name', async () => {
  const project = await open();
  const [diagram] = (await applyEdit(project, renameElement(project, 'collaboration.bpmn', 'P', 'Sales'))).diagrams;
  expect([...diagram.processes, ...diagram.pools].map(({ name }) => name)).toEqual(['Sales', 'Sales', 'Outside']);
});
