import type { TargetElement } from 'bpmn-js/lib/features/replace/BpmnReplace';
import { is } from 'bpmn-js/lib/util/ModelUtil';
import { firstFree } from '../../../core/first-free.ts';
import { labelOf, messagesOf } from '../../../core/project/elements.ts';
import { itemsOf } from '../../../core/project/usages.ts';
import { capitalized } from '../../../core/wording.ts';
import { notify } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import type { BpmnModeler, Connection, Element } from '../services.ts';
import { changeShape, nodeOf } from '../write-elements.ts';

const LAST = 100;

interface FlowCommand {
  context: { connection: Connection; hints?: { createElementsBehavior?: boolean } };
}

function takesMessage(end: Element): boolean {
  if (!is(end, 'bpmn:FlowNode')) return false;
  const { type, events } = nodeOf(end.businessObject);
  return type.endsWith('Event')
    ? events.length <= 1 && (events[0]?.kind ?? 'message') === 'message'
    : events.length > 0;
}

const messageAt = (end: Element): string | undefined => messagesOf(nodeOf(end.businessObject))[0]?.name;

/** "Invoice" for "Send invoice". It is a new name, since sharing another message by chance would misroute. */
function newMessageName(labels: (string | undefined)[]): string {
  const label = labels.find((text) => text?.trim()) ?? 'Message';
  const noun = label
    .trim()
    .replaceAll(/\s+/g, ' ')
    .replace(/^(send|receive|await|wait for) (an? |the )?/i, '');
  const taken = new Set(itemsOf(useWorkspace.getState().project, 'message').map(({ id }) => id));
  return firstFree(capitalized(noun), ' ', (name) => taken.has(name));
}

function shareMessage(modeler: BpmnModeler, flow: Connection): void {
  // A task of no type would neither send nor wait.
  for (const [end, type] of [
    [flow.source, 'bpmn:SendTask'],
    [flow.target, 'bpmn:ReceiveTask'],
  ] as [Element, string][]) {
    const isOneWay =
      [...end.incoming, ...end.outgoing].filter((other) => other.type === 'bpmn:MessageFlow').length === 1;
    if (end.type === 'bpmn:Task' && isOneWay) modeler.get('bpmnReplace').replaceElement(end, { type } as TargetElement);
  }
  const [source, target] = [flow.source, flow.target] as [Element, Element];
  const ends = [source]
    .filter((end) => !is(end, 'bpmn:ReceiveTask'))
    .concat([target].filter((end) => !is(end, 'bpmn:SendTask')))
    .filter(takesMessage);
  if (ends.length === 0) return;

  const known = ends.map(messageAt).find((name) => name !== undefined);
  const name = known ?? newMessageName([flow, ...ends].map(({ businessObject }) => businessObject.name));
  for (const end of ends) {
    const before = messageAt(end);
    if (before === name) continue;
    changeShape(modeler, end, { events: [{ kind: 'message', name }] });
    if (before !== undefined)
      notify(`${labelOf(nodeOf(end.businessObject))} now receives ${name} in place of ${before}.`);
  }
}

/** A message flow that is drawn gives both its ends one message: the sender's, else the receiver's, else a new one. */
export function shareMessageAlongFlows(modeler: BpmnModeler): void {
  // Pasting and replacing also make and move flows, with the messages already in place.
  let depth = 0;
  modeler.on('commandStack.shape.replace.preExecute', 10_000, () => {
    depth++;
  });
  modeler.on('commandStack.shape.replace.postExecuted', LAST, () => {
    depth--;
  });
  modeler.on(
    ['commandStack.connection.create.postExecuted', 'commandStack.connection.reconnect.postExecuted'],
    LAST,
    ({ context }: FlowCommand) => {
      const { connection, hints } = context;
      const isDrawn = depth === 0 && hints?.createElementsBehavior !== false && connection.parent;
      if (isDrawn && is(connection, 'bpmn:MessageFlow')) shareMessage(modeler, connection);
    },
  );
}
