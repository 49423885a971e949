import type { Problem } from '../../project/problem.ts';
import { idsFor } from '../document/ids.ts';
import { noteAt } from '../document/notes.ts';
import type { BpmnElement } from '../element.ts';
import { allWithin, closest, create, is, rootsOf, tagOf } from '../moddle.ts';
import { isNode, undrawnProcesses } from '../read-diagram.ts';
import { parseDiagram, serializeDiagram } from '../xml.ts';
import { columnLayout } from './column-layout.ts';
import { drawDiagram } from './draw.ts';
import { addMissingPools, drawnOnlyInCalls } from './missing-pools.ts';
import type { Placement } from './placement.ts';
import { tidy } from './tidy.ts';

/** The library's time grows much faster than the diagram, and fastest with data and annotations. */
const ATTEMPTS = [
  { mostNodes: 60, withArtifacts: true },
  { mostNodes: 150, withArtifacts: false },
];

export async function layOutText(file: string, text: string): Promise<string> {
  const { definitions } = parseDiagram(file, text);
  return (await layOut(file, definitions)).length > 0 ? serializeDiagram(definitions) : text;
}

/** Draws whatever has no diagram, and says what it changed. Shapes that exist never move. */
export async function layOut(file: string, definitions: BpmnElement): Promise<Problem[]> {
  const notes: Problem[] = [];
  const note = (at: BpmnElement, text: string): number => notes.push(noteAt(file, at, 'info', 'laid-out', text));

  for (const { plane } of definitions.diagrams ?? []) {
    const root = plane && !plane.bpmnElement && rootShownBy(plane);
    if (!root) continue;
    plane.set('bpmnElement', root);
    note(root, `A diagram did not say what it shows; it now shows "${root.id}".`);
  }

  for (const process of addMissingPools(definitions)) {
    note(process, `"${process.name || process.id}" was drawn beside the pools, and now has one of its own.`);
  }

  async function draw(root: BpmnElement): Promise<void> {
    const placements = await placementsOf(root);
    drawDiagram(definitions, root, placements);
    note(root, `"${root.name || root.id}" had no diagram and was laid out.`);
  }

  const shown = (definitions.diagrams ?? []).flatMap(({ plane }) => plane?.bpmnElement ?? []);
  const hasShapes = definitions.diagrams?.some(({ plane }) =>
    plane?.planeElement?.some(({ bpmnElement }) => bpmnElement),
  );
  const main =
    !hasShapes && (shown.length === 0 || undrawnProcesses(definitions).length > 0) && mainRootOf(definitions);
  if (main) await draw(main);
  for (const process of new Set([...undrawnProcesses(definitions), ...drawnOnlyInCalls(definitions)]))
    await draw(process);
  return notes;
}

/** Says which parts of the file the modeler does not show. */
export function undrawnNotes(file: string, definitions: BpmnElement): Problem[] {
  const drawn = new Set(
    definitions.diagrams?.flatMap(({ plane }) => plane?.planeElement ?? []).map(({ bpmnElement }) => bpmnElement),
  );
  const hidden = allWithin(definitions).filter(
    (element) =>
      NEVER_SHOWN.some((type) => is(element, type)) || (!drawn.has(element) && SHOWN.some((type) => is(element, type))),
  );
  return [...Map.groupBy(hidden, tagOf)].map(([tag, { 0: first, length }]) => {
    const what = length === 1 ? `One <${tag}> is` : `${length} <${tag}> elements are`;
    return noteAt(file, first!, 'info', 'not-drawn', `${what} kept in the file but not drawn.`);
  });
}

const NEVER_SHOWN = ['bpmn:ConversationNode', 'bpmn:Choreography'];
const SHOWN = [
  'Activity',
  'Event',
  'Gateway',
  'SequenceFlow',
  'MessageFlow',
  'Lane',
  'TextAnnotation',
  'DataObjectReference',
  'DataStoreReference',
].map((type) => `bpmn:${type}`);

function rootShownBy({ planeElement = [] }: BpmnElement): BpmnElement | undefined {
  const shown = planeElement.flatMap(({ bpmnElement }) => bpmnElement ?? []);
  const nodes = new Set(shown.filter(isNode));
  const outermost = [...nodes].find(({ $parent }) => !nodes.has($parent!));
  return (
    closest(
      shown.find((element) => is(element, 'bpmn:Participant')),
      'bpmn:Collaboration',
    ) ?? outermost?.$parent
  );
}

/** Several processes get a pool each, so that one diagram shows them all. */
function mainRootOf(definitions: BpmnElement): BpmnElement | undefined {
  const processes = rootsOf(definitions, 'bpmn:Process');
  const collaborations = rootsOf(definitions, 'bpmn:Collaboration').filter(
    ({ $type }) => $type === 'bpmn:Collaboration',
  );
  const existing = collaborations.find(({ participants }) => participants?.length) ?? collaborations[0];
  if (processes.length <= 1 && !existing?.participants?.length) return processes[0];

  const newId = idsFor(definitions);
  const collaboration = existing ?? create(definitions, 'bpmn:Collaboration', { id: newId('Collaboration') });
  if (!existing) definitions.rootElements!.unshift(collaboration);
  const pooled = new Set(
    collaborations.flatMap(({ participants = [] }) => participants.map(({ processRef }) => processRef)),
  );
  for (const processRef of processes.filter((process) => !pooled.has(process))) {
    const pool = create(collaboration, 'bpmn:Participant', {
      id: newId(`${processRef.id}_pool`),
      name: processRef.name,
      processRef,
    });
    (collaboration.participants ??= []).push(pool);
  }
  return collaboration;
}

async function placementsOf(root: BpmnElement): Promise<Placement[]> {
  const processes = root.participants?.flatMap(({ processRef }) => processRef ?? []) ?? [root];
  const nodes = processes.flatMap((process) => allWithin(process).filter(isNode));
  for (const { mostNodes, withArtifacts } of ATTEMPTS) {
    if (nodes.length === 0 || nodes.length > mostNodes) continue;
    const { autoLayout } = await import('./auto-layout.ts');
    // It throws on models that it cannot route, and those must open all the same.
    const placements = await autoLayout(root, withArtifacts).catch(() => []);
    const placed = new Set(placements.map(({ element }) => element));
    if (nodes.every((node) => placed.has(node))) return tidy(placements);
  }
  return columnLayout(root);
}
