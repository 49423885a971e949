import { expect, test } from 'vitest';
import {
  boundary,
  diagramXml,
  end,
  OUTSIDE,
  path,
  receive,
  send,
  start,
  subprocess,
  task,
} from '../../testing/index.ts';
import { bpmn } from '../testing/bpmn.ts';
import { parseDiagram } from '../xml.ts';
import { layOutText } from './lay-out.ts';
import { tidy } from './tidy.ts';

async function drawingOf(text) {
  const { diagrams } = parseDiagram('a.bpmn', await layOutText('a.bpmn', text)).definitions;
  const drawn = diagrams.flatMap(({ plane }) => plane.planeElement);
  return Object.fromEntries(drawn.map(({ bpmnElement, bounds, waypoint }) => [bpmnElement.id, bounds ?? waypoint]));
}

const holds = (outer, inner) =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height;

const TRADE = diagramXml(
  {
    Buyer: path(start('need'), task('think'), send('order', 'Order'), receive('bill', 'Invoice'), end('paid')),
    Seller: [
      path(start('ordered', { message: 'Order' }), subprocess('pack', {}, task('wrap')), send('invoice', 'Invoice')),
      boundary('late', 'pack', { timer: 'PT1H' }),
    ],
  },
  [
    ['order', 'ordered'],
    ['invoice', 'bill'],
    [OUTSIDE, 'think'],
  ],
);

test('pools of one width hold their nodes, and message flows join them', async () => {
  const at = await drawingOf(TRADE);
  expect(['need', 'think', 'order', 'bill', 'paid'].every((id) => holds(at.pool_Buyer, at[id]))).toBe(true);
  expect(['ordered', 'pack', 'late', 'invoice'].every((id) => holds(at.pool_Seller, at[id]))).toBe(true);
  expect(holds(at.pack, at.wrap)).toBe(true);
  expect(new Set([at.pool_Buyer, at.pool_Seller, at.outside].map(({ x, width }) => `${x} ${width}`)).size).toBe(1);
  expect(holds(at.bill, { ...at['invoice-bill'].at(-1), width: 0, height: 0 })).toBe(true);
});

test('a file that has its diagram is left as it is', async () => {
  const once = await layOutText('a.bpmn', TRADE);
  expect(await layOutText('a.bpmn', once)).toBe(once);
});

test('a very large process is laid out too, from left to right', async () => {
  const ids = Array.from({ length: 400 }, (_, index) => `t${index}`);
  const at = await drawingOf(diagramXml({ Long: path(...ids.map((id) => task(id))) }));
  expect(ids.slice(1).every((id, index) => at[id].x > at[ids[index]].x + 100)).toBe(true);
});

test('a process that is drawn beside the pools gets one around its shapes', async () => {
  const at = await drawingOf(
    bpmn(`<collaboration id="c"><participant id="other"/></collaboration><process id="p"><task id="t"/></process>
      <bpmndi:BPMNDiagram><bpmndi:BPMNPlane bpmnElement="c">
        <bpmndi:BPMNShape bpmnElement="t"><dc:Bounds x="200" y="300" width="100" height="80"/></bpmndi:BPMNShape>
      </bpmndi:BPMNPlane></bpmndi:BPMNDiagram>`),
  );
  expect(at.t).toMatchObject({ x: 200, y: 300 });
  expect(holds(at.p_pool, at.t)).toBe(true);
});

test('a process that is drawn only inside its call activity gets a diagram, and no pool', async () => {
  const shape = (id) =>
    `<bpmndi:BPMNShape bpmnElement="${id}" isExpanded="true"><dc:Bounds x="0" y="0" width="9" height="9"/></bpmndi:BPMNShape>`;
  const text = bpmn(`<collaboration id="c"><participant id="pool" processRef="p"/></collaboration>
    <process id="p"><callActivity id="call" calledElement="q"/></process><process id="q"><task id="t"/></process>
    <bpmndi:BPMNDiagram><bpmndi:BPMNPlane bpmnElement="c">${['pool', 'call', 't'].map(shape).join('')}</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>`);
  const once = await layOutText('a.bpmn', text);
  expect(parseDiagram('a.bpmn', once).definitions.diagrams.map(({ plane }) => plane.bpmnElement.id)).toEqual([
    'c',
    'q',
  ]);
  expect(once).not.toContain('q_pool');
  expect(await layOutText('a.bpmn', once)).toBe(once);
});

test('two message flows that dock at one point of a task are moved apart', () => {
  const [collaboration] = parseDiagram(
    'a.bpmn',
    diagramXml({ A: [task('ask'), task('hear')], B: task('serve') }, [
      ['ask', 'serve'],
      ['serve', 'hear'],
    ]),
  ).definitions.rootElements;
  const line = (...numbers) => numbers.filter((_, at) => at % 2 === 0).map((x, at) => ({ x, y: numbers[2 * at + 1] }));
  const [request, answer] = tidy([
    { element: collaboration.messageFlows[0], waypoints: line(100, 0, 100, 200) },
    { element: collaboration.messageFlows[1], waypoints: line(100, 200, 100, 90, 300, 90, 300, 0) },
  ]);
  expect(request.waypoints).toEqual(line(100, 0, 100, 200));
  expect(answer.waypoints).toEqual(line(120, 200, 120, 90, 300, 90, 300, 0));
});
