// What has gone wrong at the end of an order that did not go wrong in the scenario's own.
import { Timer } from '../../engine/execution/timers.ts';
import { keepsListening } from '../../engine/execution/triggers.ts';
import type { Node } from '../../engine/model/node.ts';
import { hasArrived, isTaken } from '../../engine/routing/decision.ts';
import { holdingsOf } from '../../engine/routing/key-table.ts';
import { itemsOf } from '../../engine/state/few.ts';
import type { Instance } from '../../engine/state/scope.ts';
import { Prompt } from '../../engine/state/subscription.ts';
import { subscriptionsIn, tokensIn } from '../../engine/state/walk.ts';
import type { Cast } from '../cast/cast.ts';
import { type InstanceRole, type MessageRole, otherBranchOf, type Reference } from '../cast/reference.ts';

type MessageFlaw = 'lost' | 'ambiguous' | 'left-held' | 'wrong-instance' | 'taken-twice';
type InstanceFlaw = 'started-twice' | 'incident' | 'stuck';

export type Flaw = (
  | { kind: MessageFlaw; role: MessageRole }
  | { kind: InstanceFlaw; role: InstanceRole; node?: Node; code?: string }
) & {
  /** In the event log: from here on it cannot be undone. */
  position: number;
  /** The same for the same fault in another instance. */
  key: string;
};

/** Earliest first. */
export function flawsOf(cast: Cast, own: Reference): Flaw[] {
  const { length } = cast.run.log;
  const flaws: Flaw[] = [];
  for (const role of cast.messages) {
    const kind = flawOfMessage(role, cast, own);
    const { channel, envelope } = role.message;
    const key = `${kind} ${channel.name} ${envelope.sender?.node.id}`;
    if (kind) flaws.push({ kind, role, key, position: kind === 'left-held' ? length : role.routed });
  }
  for (const role of cast.instances.values()) {
    const { instance } = role;
    const add = (kind: InstanceFlaw, position: number, node?: Node, code?: string): void =>
      void flaws.push({ kind, role, node, code, position, key: `${kind} ${instance.processId} ${node?.id} ${code}` });
    if (isSecond(role, cast, own)) add('started-twice', role.position);
    for (const incident of instance.extras?.incidents?.values() ?? []) {
      if (hasIncident(role, own, incident)) continue;
      const { position } = cast.run.log.since(role.position).find(({ subject }) => subject === incident)!;
      add('incident', position, incident.node, incident.code);
    }
    const node = stuckAt(role, own);
    if (node) add('stuck', length + 1, node);
  }
  return flaws.sort((a, b) => a.position - b.position);
}

function flawOfMessage(role: MessageRole, cast: Cast, own: Reference): MessageFlaw | undefined {
  const { message, part, receivers } = role;
  const meant = own.messages.get(part);
  const twins = cast.messages.filter((other) => other.part === part && other !== role);
  if (isTaken(message)) {
    if (!meant || !isTaken(meant.message)) return undefined;
    // A message that the scenario itself sends twice may reach the receivers of either.
    const sendings = own.bySource.get(meant.source)!.filter((one) => one.part === part && isTaken(one.message));
    const allowed = sendings.flatMap((one) => one.receivers);
    if (receivers.some((one) => !allowed.some((other) => other.part === one.part))) return 'wrong-instance';
    const earlier = twins.filter((twin) => isTaken(twin.message) && twin.routed < role.routed);
    return message.state === 'delivered' && earlier.length >= sendings.length ? 'taken-twice' : undefined;
  }
  // One that is still pending has been lost on purpose; only what follows from that counts.
  if (['sent', 'duplicate', 'pending'].includes(message.state) || twins.some((twin) => hasArrived(twin.message)))
    return undefined;
  if (meant ? !hasArrived(meant.message) : own.bySource.get(role.source)?.some((one) => !hasArrived(one.message)))
    return undefined;
  if (meant && hasLostToRival(meant, cast, own)) return undefined;
  if (message.outcome.reason === 'several-matches') return 'ambiguous';
  if (role.overtaken) return undefined;
  return message.state === 'held' ? 'left-held' : 'lost';
}

/** Of two messages for one event-based gateway, one is left over in any order. */
function hasLostToRival(meant: MessageRole, cast: Cast, own: Reference): boolean {
  const isOtherBranch = (role: InstanceRole): boolean =>
    meant.receivers.some(({ id }) => id === role.id) && !!otherBranchOf(role, own);
  return cast.messages.some(({ part, receivers }) => {
    const rival = own.messages.get(part);
    return rival && !hasArrived(rival.message) && receivers.some(isOtherBranch);
  });
}

function isSecond(role: InstanceRole, cast: Cast, own: Reference): boolean {
  if (own.instances.has(role.id)) return false;
  if (role.id !== role.part) return true;
  const values = holdingsOf(role.instance).map(({ value }) => value);
  const hasThemAll = ({ instance }: InstanceRole): boolean =>
    instance !== role.instance &&
    instance.processId === role.instance.processId &&
    values.every((value) => holdingsOf(instance).some((holding) => holding.value === value));
  return !!role.starter && values.length > 0 && cast.instances.values().some(hasThemAll);
}

function hasIncident(role: InstanceRole, own: Reference, { code, node }: { code: string; node: Node }): boolean {
  const meant = own.instances.get(role.part);
  return (meant ? [meant] : [...own.instances.values()]).some(({ instance }) =>
    instance.extras?.incidents?.values().some((one) => one.code === code && one.node === node),
  );
}

/** Where it waits for what will never come, though the scenario's own order got it past there. */
function stuckAt(role: InstanceRole, own: Reference): Node | undefined {
  const { instance } = role;
  const meant = own.instances.get(role.id)?.instance;
  if (!meant || instance.state !== 'active' || instance.extras?.incidents?.size || otherBranchOf(role, own))
    return undefined;
  if (waysOn(instance).difference(waysOn(meant)).size) return undefined;
  const waiting = restingIn(instance).difference(restingIn(meant));
  return waiting.values().find((node) => meant.state !== 'active' || own.passed.has(`${role.id} ${node.index}`));
}

const restingIn = (instance: Instance): Set<Node> =>
  new Set(tokensIn(instance).flatMap(({ phase, node }) => (phase === 'resting' ? [node] : [])));

/** The elements at which it waits for a person, for time or for an instance that it has called. */
function waysOn(instance: Instance): Set<Node> {
  const listening = subscriptionsIn(instance).filter(
    (one) => (one instanceof Prompt || one instanceof Timer) && !keepsListening(one.node),
  );
  const tokens = tokensIn(instance).filter(
    ({ phase, inner }) => phase === 'choosing' || Iterator.from(itemsOf(inner)).some(({ parent }) => !parent),
  );
  return new Set([...listening, ...tokens].map(({ node }) => node));
}
