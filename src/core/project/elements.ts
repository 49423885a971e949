import type { Expression } from '../expressions/expression.ts';
import { type Catalogue, definitionOf, type MessageKind } from './catalogue.ts';
import type { Container, Correlation, FlowNode, Process } from './diagram.ts';
import type { ProjectModel } from './project.ts';

/** A flow node and where it stands. */
export interface PlacedNode {
  file: string;
  process: Process;
  container: Container;
  /** The subprocess that directly contains it. */
  parent?: PlacedNode;
  node: FlowNode;
}

export interface MessageRef {
  kind: MessageKind;
  name: string;
}

export function* nodesOfProcess(file: string, process: Process, parent?: PlacedNode): Generator<PlacedNode> {
  const container = parent?.node.content ?? process;
  for (const node of container.nodes) {
    const placed = { file, process, container, parent, node };
    yield placed;
    if (node.content) yield* nodesOfProcess(file, process, placed);
  }
}

export function* nodesOf({ diagrams }: Pick<ProjectModel, 'diagrams'>): Generator<PlacedNode> {
  for (const { file, processes } of diagrams) for (const process of processes) yield* nodesOfProcess(file, process);
}

export const labelOf = (element: { id: string; name: string }): string =>
  element.name.replaceAll(/\s+/g, ' ').trim() || element.id;

/** The messages and signals that the node sends or receives. */
export function messagesOf(node: FlowNode): MessageRef[] {
  return node.events.flatMap((event) =>
    (event.kind === 'message' || event.kind === 'signal') && event.name !== undefined
      ? [{ kind: event.kind, name: event.name }]
      : [],
  );
}

export const hasEvent = (node: FlowNode, ...kinds: FlowNode['events'][number]['kind'][]): boolean =>
  node.events.some(({ kind }) => kinds.includes(kind));

export const isPlainStart = ({ type, events }: FlowNode): boolean => type === 'startEvent' && events.length === 0;

export const isThrowing = ({ type }: FlowNode): boolean =>
  type === 'sendTask' || type === 'intermediateThrowEvent' || type === 'endEvent';

/** What the node does with keys; `undefined` when it cannot have a correlation. */
export function roleOf(node: FlowNode): 'sender' | 'receiver' | 'service' | undefined {
  if (node.type === 'serviceTask') return 'service';
  if (!node.events.some(({ kind }) => kind === 'message' || kind === 'signal')) return undefined;
  return isThrowing(node) ? 'sender' : 'receiver';
}

/** Whether the correlation can give its key a value. */
export const setsKey = ({ mode }: Pick<Correlation, 'mode'>): boolean => mode === 'initiate' || mode === 'join';

/** The element's own alias for a property, else the message's. */
export function aliasOf(
  catalogue: Catalogue,
  message: MessageRef | undefined,
  correlation: Correlation,
  property: string,
): Expression | undefined {
  const inherited = message ? definitionOf(catalogue, message.kind, message.name).aliases : [];
  return [...correlation.aliases, ...inherited].find((alias) => alias.property === property)?.expression;
}

/** The process and the subprocesses around a node, outermost first. */
export function placeOf({ process, parent }: PlacedNode): string {
  return parent ? `${placeOf(parent)} › ${labelOf(parent.node)}` : labelOf(process);
}
