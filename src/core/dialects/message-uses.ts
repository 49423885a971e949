import { cachedBy } from '../cached-by.ts';
import { definitionOf, type MessageDefinition, type MessageKind } from '../project/catalogue.ts';
import type { Container } from '../project/diagram.ts';
import { isThrowing, messagesOf, nodesOf, type PlacedNode } from '../project/elements.ts';
import type { ProjectModel } from '../project/project.ts';

export interface MessageUse {
  definition: MessageDefinition;
  senders: PlacedNode[];
  receivers: PlacedNode[];
}

/** Every message or signal that is listed or used, by name, with the elements that send and receive it. */
export function messageUsesOf(project: ProjectModel, kind: MessageKind): Map<string, MessageUse> {
  const { catalogue } = project;
  const uses = new Map<string, MessageUse>();
  const entryFor = (name: string): MessageUse =>
    uses.getOrInsertComputed(name, () => ({
      definition: definitionOf(catalogue, kind, name),
      senders: [],
      receivers: [],
    }));
  for (const { name } of catalogue[`${kind}s`]) entryFor(name);
  for (const placed of nodesOf(project)) {
    for (const message of messagesOf(placed.node))
      if (message.kind === kind) entryFor(message.name)[isThrowing(placed.node) ? 'senders' : 'receivers'].push(placed);
  }
  return uses;
}

const behindStartingGateways = cachedBy(({ nodes, flows }: Container): Set<string> => {
  const starting = nodes.filter(({ type, instantiate }) => type === 'eventBasedGateway' && instantiate);
  const gateways = new Set(starting.map(({ id }) => id));
  return new Set(flows.filter(({ source }) => gateways.has(source)).map(({ target }) => target));
});

/** Whether a message that reaches this receiver makes a new instance. */
export const startsInstance = ({ node, parent, container }: PlacedNode): boolean =>
  !parent &&
  (node.type === 'startEvent' || node.instantiate === true || behindStartingGateways(container).has(node.id));
