import type { MessageFlow, MessageFlowEnd } from '../../project/diagram.ts';
import type { Node } from '../model/node.ts';
import type { Message } from '../routing/message.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';

/** A token or a message going along a drawn flow. */
export interface Motion {
  file: string;
  flow: string;
  kind: 'token' | 'message';
}

/** More events than this at once are too many to follow by eye. */
const MOST_EVENTS = 200;

export function motionsSince(run: Run, position: number): Motion[] {
  if (run.log.length - position > MOST_EVENTS) return [];
  return [...run.log.since(position)].flatMap(({ kind, subject, instance }): Motion[] => {
    if (kind === 'flow-taken') return [{ file: subject.source.process.file, flow: subject.id, kind: 'token' }];
    if (kind === 'message-closed' && subject.state === 'sent') return along(run, subject, undefined);
    if (kind !== 'message-received') return [];
    const receiver = [...itemsOf(subject.receivers)].find((one) => one.instance === instance);
    return along(run, subject, receiver?.port.node);
  });
}

function along(run: Run, { envelope }: Message, receiver: Node | undefined): Motion[] {
  const sender = envelope.sender?.node;
  const file = (receiver ?? sender)?.process.file;
  const diagram = run.project.diagrams.find((candidate) => candidate.file === file);
  const isAt = ({ element, process }: MessageFlowEnd, node: Node | undefined): boolean =>
    process === node?.process.id && (!node || element === node.id || diagram!.pools.some(({ id }) => id === element));
  const flow = diagram?.messageFlows.find((one: MessageFlow) => isAt(one.source, sender) && isAt(one.target, receiver));
  return flow ? [{ file: file!, flow: flow.id, kind: 'message' }] : [];
}
