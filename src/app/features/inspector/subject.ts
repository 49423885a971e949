import { cachedBy } from '../../../core/cached-by.ts';
import type {
  Container,
  Diagram,
  FlowNode,
  MessageFlow,
  Pool,
  Process,
  SequenceFlow,
} from '../../../core/project/diagram.ts';
import { nodesOfProcess, type PlacedNode } from '../../../core/project/elements.ts';
import type { ProjectModel } from '../../../core/project/project.ts';
import type { Selection } from '../../workspace/store.ts';

/** What the inspector shows. */
export type Subject =
  | { kind: 'node'; element: FlowNode; placed: PlacedNode }
  | { kind: 'flow'; element: SequenceFlow; source: PlacedNode }
  | { kind: 'messageFlow'; element: MessageFlow }
  | { kind: 'pool'; element: Pool; process: Process | undefined }
  | { kind: 'process'; element: Process };

const flowsBySource = cachedBy(({ flows }: Container) => Map.groupBy(flows, ({ source }) => source));

export const outgoingOf = ({ container, node }: PlacedNode): SequenceFlow[] =>
  flowsBySource(container).get(node.id) ?? [];

const subjectsOf = cachedBy(({ file, processes, pools, messageFlows }: Diagram) => {
  const subjects: Subject[] = messageFlows.map((element) => ({ kind: 'messageFlow', element }));
  for (const element of pools) {
    subjects.push({ kind: 'pool', element, process: processes.find(({ id }) => id === element.process) });
  }
  for (const process of processes) {
    subjects.push({ kind: 'process', element: process });
    for (const placed of nodesOfProcess(file, process)) {
      subjects.push({ kind: 'node', element: placed.node, placed });
      for (const element of outgoingOf(placed)) subjects.push({ kind: 'flow', element, source: placed });
    }
  }
  return new Map(subjects.map((subject) => [subject.element.id, subject]));
});

export function findSubject({ diagrams }: ProjectModel, { file, element }: Selection): Subject | undefined {
  const diagram = diagrams.find((candidate) => candidate.file === file);
  return diagram && subjectsOf(diagram).get(element);
}

export function findNode(project: ProjectModel, selection: Selection): PlacedNode | undefined {
  const subject = findSubject(project, selection);
  return subject?.kind === 'node' ? subject.placed : undefined;
}

export const isActivity = ({ type, triggeredByEvent }: FlowNode): boolean =>
  !/(Event|Gateway)$/.test(type) && !triggeredByEvent;
