import { cachedBy } from '../../cached-by.ts';
import type { Diagram } from '../../project/diagram.ts';
import { isThrowing, type MessageRef, messagesOf } from '../../project/elements.ts';
import type { ProjectModel } from '../../project/project.ts';
import { graphsOf, type ProcessGraph } from './paths/graph.ts';
import { startsProcess, type Step } from './paths/step.ts';

/** An element that sends or receives one message or signal. */
export interface Party {
  graph: ProcessGraph;
  step: Step;
  message: MessageRef;
  role: 'sender' | 'start' | 'wait';
  /** Where a sender's drawn message flows end: process ids, and `undefined` for the outside. */
  drawnTo: (string | undefined)[];
}

export const partiesOf: (diagram: Diagram) => Party[] = cachedBy((diagram) => {
  const flows = Map.groupBy(diagram.messageFlows, ({ source }) => source.element);
  return graphsOf(diagram).flatMap((graph) =>
    graph.steps.flatMap((step) => {
      const role = isThrowing(step.node) ? 'sender' : startsProcess(step) ? 'start' : 'wait';
      const drawnTo = flows.get(step.node.id)?.map(({ target }) => target.process) ?? [];
      return messagesOf(step.node).map((message) => ({ graph, step, message, role, drawnTo }) satisfies Party);
    }),
  );
});

/** The parties of each message, by its name. Signals go to everybody, so no rule asks for theirs. */
export const partiesByMessage: (project: ProjectModel) => Map<string, Party[]> = cachedBy(({ diagrams }) =>
  Map.groupBy(
    diagrams.flatMap(partiesOf).filter(({ message }) => message.kind === 'message'),
    ({ message }) => message.name,
  ),
);

export const canReach = ({ drawnTo }: Party, process: string): boolean =>
  drawnTo.length === 0 || drawnTo.includes(process);
