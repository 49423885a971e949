import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../apply-edit.ts';
import { openProject } from '../../open-project.ts';
import { call, catchEvent, path, projectFiles, receive, send, start } from '../../testing/index.ts';
import { nodesOf } from '../elements.ts';
import { itemsOf, usagesOf } from '../usages.ts';
import { changeId } from './change-id.ts';
import { retypeProperty, setKeyProperties } from './change.ts';
import { createConversation, createProperty } from './create.ts';
import { deleteItem } from './delete.ts';
import { renameItem } from './rename.ts';
import { scenarioUsagesOf } from './scenario-edits.ts';

const SCENARIO = `name: Order   # an Order in a title stays
steps:
  - start: Sales
  - send:   Order # the first
    payload: { name: Order, to: Sales#1, k: 007 }
  - { send: 'Order', to: Sales#1 }
  - signal: Recall
  - complete: wait
    instance: Sales#1
  - complete: wait
    instance: "Shop#1"
  - expect:
      instances: { Sales#1: { waiting: [wait], visits: { wait: 1 } }, Shop#1: { waiting: [wait] } }
      messages:
        - { name: Order, to: [Sales#1/wait, Shop#1/wait] }
        - name: "Recall"
`;

const open = (scenario = SCENARIO) =>
  openProject(
    projectFiles({
      keys: { K: ['k'], Both: ['k', 'line'] },
      processes: {
        Sales: path(
          start('s'),
          receive('wait', 'Order', { initiate: 'K', conversation: 'Talk' }),
          catchEvent('heard', { signal: 'Recall' }),
        ),
        Shop: path(
          start('s'),
          send('wait', 'Order', { match: ['K', { key: 'Both', aliases: { k: 'a', line: 'b' } }] }),
          call('c', 'Sales'),
        ),
      },
      files: { 'a.scenario.yaml': scenario },
    }),
  );

async function edited(change, scenario?) {
  const project = await open(scenario);
  return applyEdit(project, change(project));
}
const renamed = (kind, id, name, scenario?) => edited((project) => renameItem(project, { kind, id }, name), scenario);
const scenarioOf = (project) => project.files['a.scenario.yaml'];
const correlationsOf = (project) =>
  nodesOf(project)
    .flatMap(({ node }) =>
      node.correlations.map(({ key, aliases }) => [key, ...aliases.map(({ property }) => property)].join(' ')),
    )
    .toArray();

test('Usages name each element, and for a property its keys and messages', async () => {
  const project = await open();
  const uses = (kind, id) =>
    usagesOf(project, { kind, id }).map(({ role, placed, item }) => `${role} ${placed?.file ?? item.id}`);
  expect(uses('key', 'K')).toEqual(['Initiates Sales.bpmn', 'Matches Shop.bpmn']);
  expect(uses('property', 'line')).toEqual([
    'Part of the key Both',
    'Alias Order',
    'Alias Recall',
    'Own alias Shop.bpmn',
  ]);
  expect(scenarioUsagesOf(project, { kind: 'message', name: 'Order' }).map(({ line }) => line)).toEqual([4, 6, 15]);
});

describe('A rename', () => {
  test('of a message reaches every diagram and changes nothing in a scenario but the name', async () => {
    const project = await renamed('message', 'Order', ' Purchase order ');
    expect(itemsOf(project, 'message').map(({ id }) => id)).toEqual(['Purchase order']);
    expect(scenarioOf(project)).toBe(
      SCENARIO.replace('send:   Order', 'send:   Purchase order')
        .replace("'Order'", "'Purchase order'")
        .replace('- { name: Order', '- { name: Purchase order'),
    );
  });

  test.each(['007', 'true', 'a: b', 'a, b', "it's #1", '[x]', '*x', '$&'])(
    'to %s keeps the scenario readable',
    async (name) => {
      const project = await renamed('message', 'Order', name);
      expect(scenarioUsagesOf(project, { kind: 'message', name })).toHaveLength(3);
    },
  );

  test('keeps a byte order mark and CRLF', async () => {
    const text = '\uFEFFsteps:\r\n  - send: Order\r\n';
    const project = { ...(await open()), files: { 'a.scenario.yaml': text } };
    expect(renameItem(project, { kind: 'message', id: 'Order' }, 'Sale').files).toEqual({
      'a.scenario.yaml': text.replace('Order', 'Sale'),
    });
  });

  test('of a signal leaves the messages alone', async () => {
    expect(scenarioOf(await renamed('signal', 'Recall', 'Stop'))).toBe(SCENARIO.replaceAll('Recall', 'Stop'));
  });

  test('of a key, property or conversation reaches the catalogue and every element', async () => {
    expect(correlationsOf(await renamed('key', 'K', 'PO'))).toEqual(['PO', 'PO', 'Both k line']);
    const project = await renamed('property', 'k', '__proto__');
    expect(correlationsOf(project)).toEqual(['K', 'K', 'Both __proto__ line']);
    expect(project.catalogue.keys.map(({ properties }) => properties)).toEqual([['__proto__'], ['__proto__', 'line']]);
    expect(project.catalogue.messages[0].aliases[0]).toMatchObject({
      property: '__proto__',
      expression: { text: 'payload.k' },
    });
    expect(itemsOf(await renamed('conversation', 'Talk', 'Chat'), 'conversation')).toMatchObject([{ id: 'Chat' }]);
  });

  test('is refused for a name that is taken or empty, and while a scenario with the name is broken', async () => {
    await expect(renamed('key', 'K', 'Both')).rejects.toThrow('There is already a key named "Both".');
    await expect(renamed('key', 'K', ' ')).rejects.toThrow('A key needs a name.');
    await expect(renamed('message', 'Order', 'Sale', 'steps:\n  - send: Order\n  x: [')).rejects.toThrow(
      /^a.scenario.yaml:3: /,
    );
  });
});

describe('A changed id', () => {
  test('of a process reaches call activities and scenarios, but not payloads', async () => {
    const project = await edited((before) => changeId(before, 'Sales.bpmn', 'Sales', 'Selling'));
    expect(nodesOf(project).find(({ node }) => node.id === 'c').node.calledElement).toBe('Selling');
    expect(scenarioOf(project)).toBe(
      SCENARIO.replaceAll('Sales', 'Selling').replace('to: Selling#1, k', 'to: Sales#1, k'),
    );
  });

  test('of an element leaves its namesake in another process alone', async () => {
    const project = await edited((before) => changeId(before, 'Shop.bpmn', 'wait', 'tell'));
    expect(scenarioOf(project)).toBe(
      SCENARIO.replace('wait\n    instance: "Shop', 'tell\n    instance: "Shop')
        .replace('Shop#1: { waiting: [wait', 'Shop#1: { waiting: [tell')
        .replace('Shop#1/wait', 'Shop#1/tell'),
    );
  });

  test.each([
    ['heard', 'Something else in Sales.bpmn'],
    ['Shop', 'A process in Shop.bpmn'],
    ['1st', 'An id starts with'],
  ])('is refused for %s', async (id, reason) => {
    await expect(edited((project) => changeId(project, 'Sales.bpmn', 'Sales', id))).rejects.toThrow(reason);
  });
});

test('Deleting a property takes its aliases and the keys that have no other with it', async () => {
  const project = await edited((before) => deleteItem(before, { kind: 'property', id: 'k' }));
  expect(project.catalogue.keys).toMatchObject([{ id: 'Both', properties: ['line'] }]);
  expect(project.catalogue.messages[0].aliases).toMatchObject([{ property: 'line' }]);
  expect(correlationsOf(project)).toEqual(['Both line']);
});

test.each([
  ['key', 'K'],
  ['message', 'Order'],
  ['signal', 'Recall'],
  ['conversation', 'Talk'],
])('Deleting a %s leaves no use of it', async (kind, id) => {
  const project = await edited((before) => deleteItem(before, { kind, id }));
  expect(itemsOf(project, kind).map((item) => item.id)).not.toContain(id);
  expect(usagesOf(project, { kind, id })).toEqual([]);
});

test('A property that leaves a key leaves the aliases of its elements', async () => {
  expect(correlationsOf(await edited((project) => setKeyProperties(project, 'Both', ['line'])))).toEqual([
    'K',
    'K',
    'Both line',
  ]);
});

test('Items can exist before any element uses them', async () => {
  let project = await open();
  for (const create of [
    () => createProperty(project, 'Due date', 'string'),
    () => retypeProperty(project, 'Due date', 'time'),
    () => createConversation(project, 'Chat'),
  ]) {
    project = await applyEdit(project, create());
  }
  const { catalogue } = await openProject(project.files);
  expect([catalogue.properties.at(-1), catalogue.conversations]).toMatchObject([
    { id: 'Due date', type: 'time' },
    ['Chat'],
  ]);
  expect(() => setKeyProperties(project, 'Both', [])).toThrow('A key needs at least one property.');
});
