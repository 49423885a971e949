import { expect, test } from 'vitest';
import { STANDARD_ORDER } from '../../bpmn/testing/bpmn.ts';
import { createSimulation } from '../../engine/simulation.ts';
import { importProject } from '../../import-project.ts';
import { openProject } from '../../open-project.ts';
import { serializeCatalogue } from '../../project/catalogue-file.ts';
import { path, projectFiles, receive, start } from '../../testing/index.ts';
import { CAMUNDA_8, FLOWABLE, KOGITO, SPIFFWORKFLOW } from '../testing/vendor-files.ts';
import { exportBpmn } from './export-bpmn.ts';

const SHOP = projectFiles({
  keys: { 'Purchase order': ['po number'], Customer: ['customer'], Unused: ['spare'] },
  properties: { 'po number': 'int' },
  messages: {
    Order: { aliases: { 'po number': 'payload.po' }, samples: ['{ "po": 1 }'], ttl: 'PT1H' },
    Invoice: { aliases: { 'po number': 'payload.order.po' } },
    Note: { format: 'xml', aliases: { customer: { xpath: '/n:note/@to', namespaces: { n: 'urn:note' } } } },
  },
  processes: {
    Sales: path(
      start('ordered', { message: 'Order', initiate: 'Purchase order' }),
      receive('wait', 'Invoice', { match: 'Purchase order', conversation: 'Billing' }),
    ),
    Care: path(start('s'), receive('read', 'Note', { data: { key: 'Customer', bindings: { customer: 'who' } } })),
  },
  files: { 'a.scenario.yaml': 'steps: []\n' },
});
const exported = async () => exportBpmn(await openProject(SHOP));

test.each([
  ['a project of its own', SHOP],
  ...Object.entries({ STANDARD_ORDER, CAMUNDA_8, FLOWABLE, KOGITO, SPIFFWORKFLOW }).map(([name, text]) => [
    name,
    { 'a.bpmn': text },
  ]),
])('importing the export of %s gives the same project again', async (_, files) => {
  const project = await importProject(files);
  const again = await importProject((await exportBpmn(project)).files);
  expect(again.files).toEqual({ ...project.files, 'project.json': serializeCatalogue(project.catalogue) });
});

test('the standard elements alone still route a message', async () => {
  const bare = (await exported()).files['Sales.bpmn'].replaceAll('urn:correlation-studio:1', 'urn:unknown');
  const simulation = createSimulation(await openProject({ 'Sales.bpmn': bare }));
  for (const po of [1, 2]) simulation.send('Order', { payload: { po } });
  simulation.send('Invoice', { payload: { order: { po: '02' } } });
  expect(simulation.report().messages.at(-1).to).toEqual(['Sales#2/wait']);
});

test('conversations and subscriptions are written, and what only the extension says is listed', async () => {
  const { files, notes } = await exported();
  expect(files['Sales.bpmn']).toMatch(/<conversation [^>]*name="Billing"/);
  expect(files['Care.bpmn']).toMatch(/<correlationSubscription [^]*<dataPath[^>]*>who</);
  expect(notes.filter(({ code }) => code === 'beyond-standard').map(({ text }) => text)).toEqual([
    'Only the cs extension says that "ordered" initiates Purchase order.',
    'Only the cs extension says that "wait" must match Purchase order.',
  ]);
});

test('a path that another tool changed is taken over', async () => {
  const { files } = await exported();
  const changed = files['Sales.bpmn'].replace('>payload.order.po</messagePath>', '>payload.ref</messagePath>');
  const { catalogue, notes } = await openProject({ ...files, 'Sales.bpmn': changed });
  expect(catalogue.messages[1].aliases[0].expression.text).toBe('payload.ref');
  expect(notes.map(({ code }) => code)).toEqual(['lifted-edit']);
});

test('a project without a diagram is refused, since its keys would be lost', async () => {
  await expect(exportBpmn(await openProject(projectFiles({ keys: { PO: ['po'] } })))).rejects.toThrow('has no diagram');
});
