import { expect, test } from 'vitest';
import { parseDiagram } from '../../../bpmn/xml.ts';
import { importProject } from '../../../import-project.ts';
import { tag } from '../../../testing/xml.ts';
import { chain, extensions, flow, node, placed, processXml } from '../testing/studio.ts';

async function drawn(content, lanes?) {
  const { files, notes } = await importProject({ 'P.bpmn': processXml('P', {}, content, lanes) });
  const { diagrams } = parseDiagram('P.bpmn', files['P.bpmn']!).definitions;
  const of = (id) =>
    diagrams!.flatMap(({ plane }) => plane!.planeElement!).find(({ bpmnElement }) => bpmnElement!.id === id)!;
  const centre = (id) => {
    const { x, y, width, height } = of(id).bounds!;
    return [x! + width! / 2, y! + height! / 2];
  };
  return { of, centre, notes, diagrams, route: (id) => of(id).waypoint!.map(({ x, y }) => [x, y]) };
}

test("a position is a shape's centre, from the corner of the subprocess around it", async () => {
  const { centre } = await drawn([
    node('subProcess', 'sub', placed(300, 200, 200, 100), node('task', 'inner', placed(40, 60))),
  ]);
  expect([centre('sub'), centre('inner')]).toEqual([
    [450, 300],
    [360, 315],
  ]);
});

test("a boundary event sits on its host's border", async () => {
  const late = tag('bpmn:boundaryEvent', { id: 'late', attachedToRef: 'bpmn:work' }, extensions(placed(120, 120)));
  const { centre } = await drawn([node('task', 'work', placed(100, 100)), late]);
  expect(centre('late')).toEqual([180, 190]);
});

test('lanes follow one another, and each lists the nodes in it', async () => {
  const { of } = await drawn(
    [node('task', 'upper', placed(100, 100)), node('task', 'lower', placed(100, 260))],
    [200, 120],
  );
  expect(of('lane1').bounds).toMatchObject({ y: 300, height: 180 });
  expect(of('lane1').bpmnElement!.flowNodeRef!.map(({ id }) => id)).toEqual(['lower']);
});

test('a flow is straight between shapes that are nearly in line, and else follows its bend point around others', async () => {
  const bend = extensions(tag('o:SequenceFlowAttributes', {}, tag('o:Positions', { x: 200, y: 20 })));
  const { route } = await drawn([
    node('task', 'a', placed(100, 100)),
    node('task', 'b', placed(200, 104)),
    node('task', 'c', placed(300, 100)),
    chain('a', 'b'),
    flow('a', 'c', bend),
  ]);
  expect(route('a-b')).toEqual([
    [200, 150],
    [250, 150],
  ]);
  expect(route('a-c')).toEqual([
    [150, 110],
    [150, 30],
    [450, 30],
    [450, 110],
  ]);
});

test('a collapsed subprocess gets a diagram of its own', async () => {
  const collapsed =
    placed(300, 200, 200, 200) + tag('o:FeatureSet', {}, tag('o:BooleanFeature', { name: 'collapsed', value: true }));
  const { of, diagrams } = await drawn([node('subProcess', 'sub', collapsed, node('task', 'inner', placed(40, 60)))]);
  expect(of('sub').isExpanded).toBe(false);
  expect(diagrams![1]!.plane!.planeElement).toEqual([of('inner')]);
});

test('without a position for every node, the process is laid out and the report says why', async () => {
  const { of, notes } = await drawn([
    node('task', 'a', placed(100, 100)),
    node('task', 'b', placed(-2147483648, 0)),
    chain('a', 'b'),
  ]);
  expect(of('b').bounds!.x).toBeGreaterThan(of('a').bounds!.x!);
  expect(notes).toContainEqual(
    expect.objectContaining({ element: 'b', text: expect.stringContaining('has no position') }),
  );
});
