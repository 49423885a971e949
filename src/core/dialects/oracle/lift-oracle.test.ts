import { describe, expect, test } from 'vitest';
import { importProject } from '../../import-project.ts';
import { createSimulation, openProject } from '../../index.ts';
import { nodesOf } from '../../project/elements.ts';
import { tag } from '../../testing/xml.ts';
import {
  callsService,
  chain,
  copy,
  declares,
  defines,
  exchange,
  extensions,
  flow,
  node,
  orderXml,
  placed,
  processXml,
  PROPERTIES,
  shop,
  uses,
  wsdlXml,
  xpath,
} from './testing/studio.ts';

const nodeOf = (project, id) => [...nodesOf(project)].find(({ node: one }) => one.id === id)!.node;
const warningsOf = ({ notes }) => notes.filter(({ severity }) => severity !== 'info').map(({ text }) => text);
const run = async (files) => createSimulation(await openProject((await importProject(files)).files));
const START = exchange('startEvent', 'ordered', 60, [defines('start')]);
const sales = (...content) => ({
  'project_properties.wsdl': PROPERTIES,
  'processes/Sales.bpmn': processXml('Sales', { byNumber: ['number'] }, content),
});

describe('a project of two processes', () => {
  test('its keys, properties and conversations come in without a warning', async () => {
    const project = await importProject(shop());
    expect(project.catalogue).toMatchObject({
      properties: [
        { id: 'region', type: 'string', origin: 'project_properties.wsdl' },
        { id: 'number', type: 'int' },
      ],
      keys: [{ id: 'order', properties: ['region', 'number'], origin: 'processes/Sales.bpmn' }],
      conversations: ['Sales', 'Sales to Warehouse', 'Warehouse'],
    });
    expect(nodeOf(project, 'ordered').correlations).toMatchObject([{ key: 'order', mode: 'initiate' }]);
    expect(nodeOf(project, 'answer')).toMatchObject({
      correlations: [{ mode: 'match' }],
      conversation: 'Sales to Warehouse',
    });
    expect(warningsOf(project)).toEqual([]);
  });

  test('operations of one name stay apart, and an alias that nothing uses is kept', async () => {
    const { catalogue } = await importProject(shop());
    expect(catalogue.messages.map(({ name }) => name)).toEqual([
      'Sales.start',
      'Warehouse.start',
      'shippedResponse',
      'endResponse',
      'retired',
      'Order',
    ]);
  });

  test.each([
    ['12c', (text) => text],
    [
      '11g, with generated prefixes',
      (text) =>
        text
          .replaceAll(/(?<=[</]|xmlns:)o(?=[:=])/g, 'ns6')
          .replaceAll(/(?<=[</]|xmlns:)bpmn(?=[:=])/g, 'ns2')
          .replaceAll('"bpmn:tFormal', '"ns6:tFormal'),
    ],
    ['saved on Windows', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ])('each answer finds its own order, with the data that was set on the way: %s', async (_, saved) => {
    const simulation = await run(Object.fromEntries(Object.entries(shop()).map(([path, text]) => [path, saved(text)])));
    simulation.send('Sales.start', { xml: orderXml(`<'R&D'>`, '9007199254740993') });
    simulation.send('Sales.start', { xml: orderXml(`<'R&D'>`, '9007199254740992') });
    simulation.complete('pack', { instance: 'Warehouse#2' });
    const { instances, findings } = simulation.report();
    expect(instances['Sales#1']!.waiting).toEqual(['answer']);
    expect(instances['Sales#2']).toMatchObject({
      state: 'completed',
      variables: { order: { number: '9007199254740992', status: `sent to <'R&D'>` } },
    });
    expect(findings).toEqual([]);
  });

  test('the sample of a message can be sent as it is', async () => {
    const project = await importProject(shop());
    const simulation = createSimulation(project);
    simulation.send('Sales.start', { xml: project.catalogue.messages[0]!.samples[0] });
    expect(simulation.report().instances['Warehouse#1']!.waiting).toEqual(['pack']);
  });

  test('a process without its partner and WSDL says what is missing', async () => {
    const project = await importProject({ 'Sales.bpmn': shop()['processes/Sales.bpmn']! });
    expect(warningsOf(project).join('\n')).toMatch(
      /"requested" of the process "Warehouse", which is not in these files[^]*declares the property \{.*\}region/,
    );
  });
});

test('a key of the process outlives the subprocess that initiates it, and a key of the subprocess does not', async () => {
  const inner = exchange('intermediateThrowEvent', 'tell', 100, [
    uses('Input', { byNumber: true, own: true }),
    defines('end'),
  ]);
  const project = await importProject(
    sales(
      tag(
        'bpmn:subProcess',
        { id: 'sub' },
        extensions(placed(200, 100, 200, 200), declares({ own: ['region'] })),
        inner,
      ),
    ),
  );
  expect(nodeOf(project, 'tell').correlations.map(({ key, scope }) => [key, scope])).toEqual([
    ['byNumber', 'process'],
    ['own', undefined],
  ]);
});

test('a key that nothing initiates, or that is not declared, gets a warning', async () => {
  const project = await importProject(
    sales(exchange('startEvent', 'ordered', 60, [uses('Output', { byNumber: false, gone: true }), defines('start')])),
  );
  expect(warningsOf(project)).toEqual([
    expect.stringContaining('"gone", but its process does not declare it'),
    expect.stringContaining('has Initiates set for "byNumber"'),
  ]);
});

test('a signal gets the aliases of the element that it carries', async () => {
  const signal = tag(
    'bpmn:signalEventDefinition',
    {},
    extensions(tag('o:SignalEvent', {}, tag('o:eventRef', { name: 'Recalled' }))),
  );
  const simulation = await run(
    sales(
      exchange('startEvent', 'ordered', 60, [uses('Output', { byNumber: true }), defines('start')]),
      exchange('intermediateCatchEvent', 'recall', 200, [uses('Output', { byNumber: false })], signal),
      chain('ordered', 'recall'),
    ),
  );
  for (const number of ['1', '2']) simulation.send('Sales.start', { xml: orderXml('north', number) });
  simulation.signal('Recalled', { xml: '<Order xmlns="urn:shop"><number>02</number></Order>' });
  expect(simulation.report().messages.at(-1)!.to).toEqual(['Sales#2/recall']);
});

test("a service's operation is found in its WSDL, and a service task gets the aliases as its own", async () => {
  const bank = wsdlXml(
    'urn:bank',
    '<message name="Charge"><part name="body" element="s:Order"/></message>',
    '<portType name="Port"><operation name="Charge_Card"><input message="tns:Charge"/></operation></portType>',
    '<v:propertyAlias xmlns:p="http://xmlns.oracle.com/bpmn/bpmnProcess/Shop" propertyName="p:number" messageType="tns:Charge" part="body"><v:query>s:number</v:query></v:propertyAlias>',
  );
  const simulation = await run({
    'Bank.wsdl': bank,
    ...sales(
      START,
      exchange('serviceTask', 'charge', 200, [uses('Input', { byNumber: true }), callsService('chargeCard')]),
      exchange('endEvent', 'again', 300, [uses('Input', { byNumber: false }), callsService('chargeCard')]),
      chain('ordered', 'charge', 'again'),
    ),
  });
  simulation.send('Sales.start', { xml: orderXml('north', '7') });
  expect(simulation.report()).toMatchObject({
    instances: { 'Sales#1': { state: 'completed' } },
    messages: [{}, { name: 'Charge', state: 'sent' }],
  });
});

test('a cycle on a catch event waits once, and the flow without a condition is the default', async () => {
  const project = await importProject(
    sales(
      START,
      node('inclusiveGateway', 'split', placed(150, 100)),
      node(
        'intermediateCatchEvent',
        'wait',
        placed(250, 50),
        tag('bpmn:timerEventDefinition', {}, xpath('timeCycle', "'PT30S'")),
      ),
      node('endEvent', 'other', placed(250, 150)),
      chain('ordered', 'split', 'other'),
      flow('split', 'wait', xpath('conditionExpression', '(1 = 1)')),
    ),
  );
  expect(nodeOf(project, 'wait').events).toEqual([{ kind: 'timer', timer: 'duration', value: 'PT30S' }]);
  expect(project.files['processes/Sales.bpmn']).toMatch(/<bpmn:timeDuration [^>]*>PT30S<bpmn:extensionElements>/);
  expect(nodeOf(project, 'split').defaultFlow).toBe('split-other');
  expect(nodeOf(project, 'ordered').nonInterrupting).toBeUndefined();
});

test('a condition compares a field of a data object, as a number where it is written as one', async () => {
  const simulation = await run(
    sales(
      START,
      node('exclusiveGateway', 'split', placed(150, 100)),
      node('userTask', 'large', placed(250, 50)),
      node('userTask', 'small', placed(250, 150)),
      chain('ordered', 'split', 'small'),
      flow('split', 'large', xpath('conditionExpression', "(bpmn:getDataObject('order')/s:total > 90)")),
    ),
  );
  for (const total of ['100.5', '9'])
    simulation.send('Sales.start', { xml: orderXml('north', '7', `<total>${total}</total>`) });
  expect(Object.values(simulation.report().instances).map(({ waiting }) => waiting)).toEqual([['large'], ['small']]);
});

test('a receive task that creates the instance does so although a start event is drawn before it', async () => {
  const first = tag(
    'bpmn:receiveTask',
    { id: 'first', instantiate: true },
    extensions(placed(200, 100), uses('Output', { byNumber: true }), defines('start')),
  );
  const simulation = await run(sales(node('startEvent', 'begin', placed(50, 100)), first, chain('begin', 'first')));
  simulation.send('Sales.start', { xml: orderXml('north', '7') });
  expect(simulation.report().messages).toMatchObject([{ state: 'started', to: ['Sales#1/first'] }]);
});

test('a called process gets its argument and gives its result back', async () => {
  const call = tag(
    'bpmn:callActivity',
    { id: 'call', calledElement: 'bpmn:Pricing' },
    extensions(placed(200, 100)),
    copy('Input', "bpmn:getDataObject('order')/s:number", "bpmn:getDataInput('in')"),
    copy('Output', "bpmn:getDataOutput('out')", "bpmn:getDataObject('order')/s:price"),
  );
  const simulation = await run({
    ...sales(START, call, chain('ordered', 'call')),
    'processes/Pricing.bpmn': processXml('Pricing', {}, [
      node(
        'startEvent',
        'begin',
        placed(50, 100),
        copy('Output', "bpmn:getDataOutput('in')", "bpmn:getDataObject('given')"),
      ),
      node(
        'endEvent',
        'end',
        placed(150, 100),
        copy('Input', "concat(bpmn:getDataObject('given'), '0')", "bpmn:getDataInput('out')"),
      ),
      chain('begin', 'end'),
    ]),
  });
  simulation.send('Sales.start', { xml: orderXml('north', '7') });
  expect(simulation.report().instances['Sales#1']!.variables).toMatchObject({ order: { price: '70' } });
});

test('a copy that cannot be read is listed, and stays in the file', async () => {
  const project = await importProject(
    sales(
      node(
        'scriptTask',
        'now',
        placed(200, 100),
        copy('Output', 'xp20:current-dateTime()', "bpmn:getDataObject('order')/s:at"),
      ),
    ),
  );
  expect(warningsOf(project)).toEqual(['What "now" copies to order is kept in the file but not simulated.']);
  expect(project.files['processes/Sales.bpmn']).toContain('xp20:current-dateTime()');
});
