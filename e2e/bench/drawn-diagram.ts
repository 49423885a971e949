import { createHash } from 'node:crypto';
import { diagramXml, end, path, projectFiles, receive, send, start, task } from '../../src/core/testing/index.ts';

const PER_ROW = 25;
const NAMESPACES = ['BPMN/20100524/DI', 'DD/20100524/DC', 'DD/20100524/DI']
  .map((name, index) => `xmlns:${['bpmndi', 'dc', 'di'][index]}="http://www.omg.org/spec/${name}"`)
  .join(' ');

/** One path of about this many nodes and flows, drawn in rows. Two in three tasks have a badge. Its first task is `<id>_1`. */
function drawnDiagram(id: string, elements: number, seed: number): string {
  const count = Math.ceil(elements / 2);
  const kinds = [...createHash('shake256', { outputLength: count }).update(String(seed)).digest()].map(
    (byte) => byte % 3,
  );
  const nodes = kinds.map((kind, index) => {
    const [own, name] = [`${id}_${index}`, `Step ${index}`];
    if (index === 0) return start(own, { name, message: `Begin ${id}`, initiate: 'Order' });
    if (index === count - 1) return end(own, { name });
    return kind === 0
      ? task(own, { name })
      : [send, receive][kind - 1](own, `${id} ${index % 10}`, { name, match: 'Order' });
  });
  const placeOf = (index: number) => ({ x: (index % PER_ROW) * 160, y: Math.floor(index / PER_ROW) * 160 });
  const drawing = nodes.map((node, index) => {
    const { x, y } = placeOf(index);
    const shape = `<bpmndi:BPMNShape id="${node.id}_di" bpmnElement="${node.id}"><dc:Bounds x="${x}" y="${y}" width="100" height="80"/></bpmndi:BPMNShape>`;
    if (index === 0) return shape;
    const [flow, from] = [`${nodes[index - 1].id}-${node.id}`, placeOf(index - 1)];
    return `${shape}\n<bpmndi:BPMNEdge id="${flow}_di" bpmnElement="${flow}"><di:waypoint x="${from.x + 100}" y="${from.y + 40}"/><di:waypoint x="${x}" y="${y + 40}"/></bpmndi:BPMNEdge>`;
  });
  const plane = `<bpmndi:BPMNPlane id="${id}_di" bpmnElement="${id}">${drawing.join('\n')}</bpmndi:BPMNPlane>`;
  return diagramXml({ [id]: path(...nodes) })
    .replace('<definitions', `<definitions ${NAMESPACES}`)
    .replace('</definitions>', `<bpmndi:BPMNDiagram id="${id}_diagram">${plane}</bpmndi:BPMNDiagram></definitions>`);
}

/** A project with a file `P00.bpmn`, `P01.bpmn` and so on for each size. */
export function drawnProject(sizes: number[], seed: number): Record<string, string> {
  const ids = sizes.map((_, index) => `P${String(index).padStart(2, '0')}`);
  const names = ids.flatMap((id) => [`Begin ${id}`, ...Array.from({ length: 10 }, (_, index) => `${id} ${index}`)]);
  return projectFiles({
    keys: { Order: ['orderId'] },
    messages: Object.fromEntries(names.map((name) => [name, {}])),
    files: Object.fromEntries(ids.map((id, index) => [`${id}.bpmn`, drawnDiagram(id, sizes[index], seed + index)])),
  });
}
