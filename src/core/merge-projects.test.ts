import { expect, test } from 'vitest';
import { applyEdit } from './apply-edit.ts';
import { importProject } from './import-project.ts';
import { editTowards, mergeProjects } from './merge-projects.ts';
import { openProject } from './open-project.ts';
import { nodesOf } from './project/elements.ts';
import { diagramXml, projectFiles, start } from './testing/index.ts';

const ours = await openProject(
  projectFiles({ keys: { PO: ['po'] }, processes: { Sales: start('ours', { message: 'Order', initiate: 'PO' }) } }),
);
const theirs = await importProject(
  projectFiles({
    keys: { PO: ['po'] },
    properties: { po: 'int' },
    processes: { Sales: start('theirs', { message: 'Order', initiate: 'PO' }) },
    files: { 'a.scenario.yaml': 'steps:\n  - start: Sales\n' },
  }),
);
const merged = (resolution, added = theirs) => mergeProjects([ours, added], () => resolution);
const usesIn = (project) =>
  [...nodesOf(project)].map(
    ({ file, process, node }) => `${file} ${process.id} ${node.id} ${node.correlations[0].key}`,
  );
const typesIn = ({ catalogue }) => catalogue.properties.map(({ id, type }) => `${id} ${type}`);

test('keeping both renames what is imported, wherever it is used', async () => {
  const { project, clashes } = await merged('rename');
  expect(clashes.map(({ kind, name }) => `${kind} ${name}`)).toEqual(['property po', 'key PO', 'process Sales']);
  expect(typesIn(project)).toEqual(['po string', 'po_2 int']);
  expect(usesIn(project)).toEqual(['Sales-2.bpmn Sales_2 theirs PO_2', 'Sales.bpmn Sales ours PO']);
  expect(project.files['a.scenario.yaml']).toContain('start: Sales_2');
  expect(project.notes.find(({ code }) => code === 'laid-out').file).toBe('Sales-2.bpmn');
});

test.each([
  ['keep', 'po string', 'Sales.bpmn Sales ours PO'],
  ['replace', 'po int', 'Sales.bpmn Sales theirs PO'],
])('%s leaves one of each, and a line for each clash', async (resolution, type, use) => {
  const { project } = await merged(resolution);
  expect([typesIn(project), usesIn(project)]).toEqual([[type], [use]]);
  expect(project.notes.filter(({ code }) => code === 'name-clash')).toHaveLength(2);
});

test('the same project again is no clash and no change', async () => {
  const { project, clashes } = await merged('rename', ours);
  expect([clashes, project.catalogue, usesIn(project)]).toEqual([[], ours.catalogue, usesIn(ours)]);
});

test('file names that differ only in case clash', async () => {
  const { project } = await merged('rename', await openProject({ 'sales.bpmn': diagramXml({ Other: start('s') }) }));
  expect(project.diagrams.map(({ file }) => file)).toEqual(['Sales.bpmn', 'sales-2.bpmn']);
});

test('one edit leads from the open project to the merged one', async () => {
  const { project } = await merged('rename');
  expect((await applyEdit(ours, editTowards(ours, project))).files).toEqual(project.files);
});
