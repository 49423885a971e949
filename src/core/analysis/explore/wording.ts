import type { Node } from '../../engine/model/node.ts';
import { receiversOf } from '../../engine/routing/matcher.ts';
import { presentOutcome } from '../../engine/routing/router.ts';
import { itemsOf } from '../../engine/state/few.ts';
import { keysCarriedBy } from '../../engine/views/messages.ts';
import type { Cast } from '../cast/cast.ts';
import { type InstanceRole, type MessageRole, type Reference, otherBranchOf } from '../cast/reference.ts';
import type { Flaw } from './judge.ts';

export interface Wording {
  title: string;
  /** One sentence. */
  text: string;
  /** The element that it is about. */
  node: Node | undefined;
}

const list = new Intl.ListFormat('en');

export function wordingOf(flaw: Flaw, cast: Cast, own: Reference): Wording {
  const { role } = flaw;
  if ('message' in role) return ofMessage(flaw.kind, role, cast, own);
  const { name, processId, extras } = role.instance;
  const { node, code } = flaw as Extract<Flaw, { role: InstanceRole }>;
  if (flaw.kind === 'started-twice') {
    const [start] = itemsOf(role.starter?.message.receivers);
    const text = `${role.starter ? labelOf(role.starter, cast) : 'A call'} starts ${name}, a second instance for the same case.`;
    return { title: `${processId} can start twice`, text, node: start?.port.node };
  }
  if (flaw.kind === 'stuck') {
    return {
      title: `${processId} can get stuck`,
      text: `${name} waits at ${node!.label}, and nothing is left to come.`,
      node,
    };
  }
  const { text } = extras!.incidents!.values().find((incident) => incident.node === node && incident.code === code)!;
  return {
    title: `${processId} can stop with an incident`,
    text: `${name} stops at ${node!.label} with ${code}: ${text}`,
    node,
  };
}

function labelOf({ message }: MessageRole, { run }: Cast): string {
  const { channel, envelope } = message;
  const detail = envelope.id ?? keysCarriedBy(run, message)[0]?.text;
  const sender = envelope.sender ? ` from ${envelope.sender.scope.instance.name}` : '';
  return `${channel.name}${detail === undefined ? '' : ` (${detail})`}${sender}`;
}

function ofMessage(kind: Flaw['kind'], role: MessageRole, cast: Cast, own: Reference): Wording {
  const { message, receivers } = role;
  const [{ name }, label] = [message.channel, labelOf(role, cast)];
  const meant = own.messages.get(role.part);
  const [receipt] = itemsOf(meant?.message.receivers);
  const node = (receipt?.port ?? receiversOf(message)[0])?.node;
  const [target] = meant?.receivers ?? [];
  const instance = target && cast.instanceWith(target.id);
  const whom = instance?.name ?? (target ? `its instance of ${target.instance.processId}` : 'its instance');
  const reached = list.format(receivers.map((one) => one.instance.name));
  const say = (title: string, text: string): Wording => ({
    title: `${name} can ${title}`,
    text: `${label} ${text}.`,
    node,
  });

  if (kind === 'wrong-instance') {
    const starter = target?.starter && cast.messages.find(({ id }) => id === target.starter!.id);
    return say(
      'reach the wrong instance',
      `reaches ${reached}, but it belongs to ${whom}${starter ? `, which ${labelOf(starter, cast)} started` : ''}`,
    );
  }
  if (kind === 'taken-twice') return say('be taken twice', `reaches ${reached} a second time`);
  const fate =
    message.state === 'held' ? 'stays held' : message.state === 'expired' ? 'expires' : `is ${message.state}`;
  if (kind === 'ambiguous') {
    const { candidates } = message.hold!.attempts.at(-1)!;
    const matches = candidates.map((one) => `${one.instance?.name ?? one.port.processId} at ${one.port.node.label}`);
    return say('match several waits', `arrives when it matches ${list.format(matches)}, and ${fate}`);
  }
  if (meant?.message.state === 'started')
    return say('fail to start its instance', `arrives while another instance has its key, and ${fate}`);
  const { reason } = presentOutcome(cast.run, message);
  const where = node ? ` at ${node.label}` : '';
  if (reason === 'owner-ended' || (instance && hasClosed(cast, cast.roleOf(instance), role, node, own))) {
    return say('arrive after the wait has closed', `arrives when ${whom} no longer waits${where}, and ${fate}`);
  }
  return say('arrive before the wait opens', `arrives before ${whom} waits${where}, and ${fate}`);
}

/** Whether the instance had left the wait behind when the message was last routed. */
function hasClosed(
  { run }: Cast,
  role: InstanceRole,
  { routed, message }: MessageRole,
  node: Node | undefined,
  own: Reference,
): boolean {
  const branch = otherBranchOf(role, own);
  const until = message.state === 'held' ? Infinity : routed;
  return run.log.since(role.position).some(({ kind, subject, instance, position }) => {
    if (instance !== role.instance || position > until) return false;
    const isLeft =
      (kind === 'node-completed' || kind === 'node-cancelled') &&
      (subject === node || subject.boundaries.includes(node!));
    return (
      isLeft || kind === 'instance-completed' || kind === 'instance-terminated' || (!!branch && subject === branch)
    );
  });
}
