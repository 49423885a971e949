import { describe, expect, test } from 'vitest';
import { bpmn, extension, flows, STANDARD_ORDER } from '../bpmn/testing/bpmn.ts';
import { createSimulation } from '../engine/simulation.ts';
import { openProject } from '../open-project.ts';
import { nodesOf } from '../project/elements.ts';
import { translateValue } from './foreign-expressions.ts';
import { CAMUNDA_8, FLOWABLE, KOGITO, SPIFFWORKFLOW } from './testing/vendor-files.ts';

const open = (text) => openProject({ 'a.bpmn': text });
const warningsOf = async (text) =>
  (await open(text)).notes.filter(({ severity }) => severity !== 'info').map((note) => note.text);
const correlationsOf = (project, id) => nodesOf(project).find(({ node }) => node.id === id).node.correlations;

/** Starts the orders 1 and 2, sends `Paid`, and gives the second instance, which alone must have taken it. */
async function payingSecond(text, message) {
  expect(await warningsOf(text)).toEqual([]);
  const simulation = createSimulation(await open(text));
  for (const id of [1, 2]) simulation.start('p', { variables: { order: { id }, lines: ['a', 'b', 'c'] } });
  simulation.send('Paid', message);
  const { instances } = simulation.report();
  expect([instances['p#1'].waiting, instances['p#2'].state]).toEqual([['wait'], 'completed']);
  return instances['p#2'];
}

describe('standard BPMN', () => {
  test('the first message sets the key, with the type of its item', async () => {
    const simulation = createSimulation(await open(STANDARD_ORDER));
    for (const number of [7, 8]) simulation.send('Order', { payload: { number } });
    simulation.send('Invoice', { payload: { order: { number: '008' } } });
    expect(simulation.report().messages.at(-1).to).toEqual(['Sales#2/wait']);
  });

  test('an XPath keeps its namespaces and makes the message XML', async () => {
    const { catalogue } = await open(STANDARD_ORDER.replace('order.number', '/tns:invoice/@po'));
    expect(catalogue.messages[1]).toMatchObject({
      format: 'xml',
      aliases: [{ expression: { text: '/tns:invoice/@po', language: 'xpath', namespaces: { tns: 'urn:shop' } } }],
    });
  });

  test('a path that is not understood is reported and never guessed', async () => {
    const text = STANDARD_ORDER.replace('order.number', 'lookUp(order)');
    expect(await warningsOf(text)).toEqual([expect.stringContaining('The path "lookUp(order)" of "PO number"')]);
    expect(correlationsOf(await open(text), 'wait')).toEqual([]);
  });

  test('a second file that reads a message otherwise keeps its own alias', async () => {
    const other = STANDARD_ORDER.replace('"Sales"', '"Other"').replace('order.number', 'po').replaceAll('wait', 'own');
    const project = await openProject({ 'a.bpmn': STANDARD_ORDER, 'b.bpmn': other });
    expect(project.catalogue.keys).toHaveLength(1);
    expect(correlationsOf(project, 'own')[0].aliases).toMatchObject([{ expression: { text: 'payload.po' } }]);
  });
});

describe('Camunda 8', () => {
  test('the subscription, mappings, collection and script run as they are', async () => {
    const { variables, visits } = await payingSecond(CAMUNDA_8, {
      payload: { amount: 5 },
      headers: { correlationKey: '2' },
    });
    expect(variables).toMatchObject({ order: { id: 2, paid: 5 }, twice: 10 });
    expect(visits.pack).toBe(3);
  });

  test('its elements stay in the file', async () => {
    expect((await open(CAMUNDA_8)).files['a.bpmn']).toContain('<z:subscription correlationKey="=order.id" />');
  });

  test('the namespace counts, and not the prefix', async () => {
    const { catalogue } = await open(CAMUNDA_8.replace('http://camunda.org/schema/zeebe/1.0', 'urn:other'));
    expect(catalogue.keys).toEqual([]);
  });
});

test('Camunda 7 names only the message, so no key is made up', async () => {
  const project = await open(
    bpmn('<message id="m" name="Paid"/><process id="p"><receiveTask id="wait" messageRef="m"/></process>'),
  );
  expect([project.catalogue.keys, correlationsOf(project, 'wait')]).toEqual([[], []]);
});

describe('Flowable', () => {
  test('an event type without an event definition is a message, compared by all its parameters', async () => {
    const { variables, visits } = await payingSecond(FLOWABLE, { payload: { id: '02', shop: 'north', amount: 5 } });
    expect([variables.paid, visits.pack]).toEqual([5, 3]);
  });

  test('a start event that compares with a fixed value starts only for that value', async () => {
    const start = extension('<f:eventType>Paid</f:eventType><f:eventCorrelationParameter name="shop" value="north"/>');
    const text = bpmn(`<process id="p"><startEvent id="s">${start}</startEvent></process>`, {
      f: 'http://flowable.org/bpmn',
    });
    const simulation = createSimulation(await open(text));
    for (const shop of ['south', 'north']) simulation.send('Paid', { payload: { shop } });
    expect(simulation.report().messages).toMatchObject([{ state: 'held', reason: 'no-match' }, { state: 'started' }]);
  });

  test('a value that is not understood matches nothing, and says so', async () => {
    const text = FLOWABLE.replace('order.id', 'bean.find(order)');
    expect(await warningsOf(text)).toEqual([expect.stringContaining('Until it is in FEEL, nothing matches.')]);
    expect(correlationsOf(await open(text), 'wait')[0].bindings[0].expression.text).toBe('null');
  });
});

describe('a Flowable send-event task', () => {
  const asking = (attributes, more = '') =>
    bpmn(
      `<process id="p"><startEvent id="s"/>
        <serviceTask id="wait" f:type="send-event" ${attributes}>${extension(`<f:eventType>Ask</f:eventType>
          <f:triggerEventType>Paid</f:triggerEventType>
          <f:eventInParameter source="\${order.id}" target="ref"/>
          <f:eventOutParameter source="amount" target="paid"/>
          <f:triggerEventCorrelationParameter name="id" value="\${order.id}"/>`)}</serviceTask>
        <endEvent id="e"/>${flows('s', 'wait', 'e')}</process>
      <process id="q"><startEvent id="asked">${extension('<f:eventType>Ask</f:eventType>')}</startEvent></process>${more}`,
      { f: 'http://flowable.org/bpmn' },
    );
  const TRIGGERABLE = 'f:triggerable="true"';

  test('waits for its trigger event', async () => {
    expect((await payingSecond(asking(TRIGGERABLE), { payload: { id: 2, amount: 5 } })).variables.paid).toBe(5);
  });

  test.each([
    ['', []],
    [TRIGGERABLE, ['wait']],
  ])('with [%s] sends its in parameters once, also when it is saved and lifted again', async (attributes, waiting) => {
    const { files } = await open(asking(attributes));
    const simulation = createSimulation(await open(files['a.bpmn']));
    simulation.start('p', { variables: { order: { id: 7 } } });
    const { instances, messages } = simulation.report();
    expect([messages.length, instances['q#1'].variables, instances['p#1'].waiting]).toEqual([1, { ref: 7 }, waiting]);
    expect(files['a.bpmn']).toContain('<serviceTask id="wait"');
  });

  test('gets its sending event drawn where it is drawn itself', async () => {
    const drawing = `<bpmndi:BPMNDiagram><bpmndi:BPMNPlane bpmnElement="p"><bpmndi:BPMNShape bpmnElement="wait">
      <dc:Bounds x="200" y="0" width="100" height="80"/></bpmndi:BPMNShape></bpmndi:BPMNPlane></bpmndi:BPMNDiagram>`;
    const { files } = await open(asking(TRIGGERABLE, drawing));
    expect(files['a.bpmn']).toMatch(/bpmnElement="wait_send">\s*<dc:Bounds x="158" y="26"/);
  });
});

test('a Kogito subscription compares with variables, and the message goes to its output', async () => {
  expect((await payingSecond(KOGITO, { payload: { id: '2' } })).variables.payment).toEqual({ id: '2' });
});

describe('SpiffWorkflow', () => {
  test('a Python payload sets a key that has no id', async () => {
    expect((await payingSecond(SPIFFWORKFLOW, { payload: { id: 2 } })).variables.payment).toEqual({ id: 2 });
  });

  test('a message drawn to an empty pool reaches the process of another file that receives it', async () => {
    const drawn = '<participant id="them"/><messageFlow id="out" sourceRef="send" targetRef="them"/><correlationKey';
    const { files } = await openProject({
      'a.bpmn': SPIFFWORKFLOW.replace('<correlationKey', drawn),
      'b.bpmn': bpmn(
        '<message id="m" name="Ask"/><process id="q"><startEvent id="asked"><messageEventDefinition messageRef="m"/></startEvent></process>',
      ),
    });
    const simulation = createSimulation(await openProject(files));
    simulation.start('p', { variables: { order: { id: 1 } } });
    expect(simulation.report().messages).toMatchObject([{ state: 'started', to: ['q#1/asked'] }]);
  });

  test('a comparison with a variable takes the place of the join', async () => {
    const comparison = extension(
      '<w:processVariableCorrelation><w:propertyId>id</w:propertyId><w:expression>other</w:expression></w:processVariableCorrelation>',
    );
    const project = await open(
      SPIFFWORKFLOW.replace('id="wait" messageRef="paid"/>', `id="wait" messageRef="paid">${comparison}</receiveTask>`),
    );
    expect(correlationsOf(project, 'wait')).toMatchObject([
      { key: 'Order', mode: 'data', bindings: [{ expression: { text: 'other' } }] },
    ]);
  });
});

test.each([
  ['${order.id}', 'order.id'],
  [`{'a': x["y"], 'b c': [1, None]}`, '{ a: x.y, "b c": [1, null] }'],
  [`{"a": b, "b": 1, "c": a}`, 'context merge([{ a: b }, { b: 1 }, { c: a }])'],
  ['open("file")', undefined],
  ['[x for x in xs]', undefined],
])('the foreign value %s is %s', (source, text) => {
  expect(translateValue(source)?.text).toBe(text);
});
