// Held messages are filed under all that could change their answer, and are routed again only when it does.
import { addDuration } from '../../values/time.ts';
import type { Run } from '../state/run.ts';
import type { Instance, Scope } from '../state/scope.ts';
import { including } from '../state/few.ts';
import { Backlog } from './backlog.ts';
import {
  addPartner,
  type Address,
  type ConversationEnd,
  endAt,
  endOf,
  endScopesOf,
  partnersOf,
} from './conversations.ts';
import { instanceWithId } from './correlation-id.ts';
import { isCarried } from './key-reader.ts';
import { matches, receiversOf } from './matcher.ts';
import type { Message } from './message.ts';
import { openWaitsIn, type Wait } from './wait.ts';

export function expiryOf(run: Run, { envelope, position }: Message): number {
  if (envelope.ttl === undefined && run.rules.defaultTtl === 'unlimited') return Infinity;
  const sentAt = run.log.timeAt(position);
  return envelope.ttl === undefined ? sentAt : addDuration(sentAt, envelope.ttl);
}

const filed = (backlog: Backlog | undefined, message: Message): Backlog =>
  backlog ? (backlog.add(message), backlog) : new Backlog(message);

function fileAtInstance(instance: Instance, message: Message): void {
  if (instance.state === 'active') instance.needExtras().held = filed(instance.extras?.held, message);
}

/** Filing a message again changes nothing, unless the model or its conversation has changed. */
export function file(run: Run, message: Message): void {
  const { correlationIds, sender } = message.envelope;
  if (correlationIds) {
    for (const instance of correlationIds.flatMap((id) => instanceWithId(run, id) ?? []))
      fileAtInstance(instance, message);
    return;
  }
  const { readings } = message.hold!;
  for (const port of receiversOf(message)) {
    for (const { aliases } of port.uses) {
      if (readings.get(aliases)) continue;
      const value = aliases.readMessage(run, message);
      readings.set(aliases, value);
      if (isCarried(value)) value.held = filed(value.held, message);
    }
    if (port.isKeyed || port.starts) continue;

    const partners = sender && partnersOf(sender, port.processId, 'any');
    if (partners) for (const { scope } of partners.ends) fileAtInstance(scope.instance, message);
    else message.channel.loose.add(message);
    if (!sender) continue;
    for (const scope of endScopesOf(sender.scope)) {
      const end = endAt(scope, sender.conversation);
      end.sent = filed(end.sent, message);
    }
  }
}

export function wake(run: Run, message: Message): void {
  if (message.hold!.queued) return;
  message.hold!.queued = true;
  run.unrouted.push(message);
}

export function wakeAll(run: Run, backlog: Backlog): void {
  for (const message of backlog.all()) wake(run, message);
}

/** A wait takes one message at a time, so only the oldest that matches is woken. The router asks again afterwards. */
export function offerHeld(run: Run, wait: Wait): void {
  const offerFrom = (backlog: Backlog | undefined): void => {
    const message = backlog?.find((held) => matches(run, wait, held));
    if (!message) return;
    message.hold!.offers = including(message.hold!.offers, wait);
    wake(run, message);
  };
  offerFrom(wait.scope.instance.extras?.held);
  if (!wait.hasConditions) offerFrom(wait.port.channel.loose);
  for (let at = 0; at < wait.port.uses.length; at++) offerFrom(wait.demandAt(at)?.held);
}

/** A message from one end has started or reached the other. */
export function pair(run: Run, sender: Address, receiver: Address): void {
  const [from, to] = [endOf(sender), endOf(receiver)];
  if (!addPartner(from, to)) return;
  addPartner(to, from);
  for (const end of [from, to]) {
    for (const message of end.sent?.all() ?? []) {
      file(run, message);
      wake(run, message);
    }
    // An inner end that has partners of its own no longer goes by those of the ends around it.
    if (end.scope.parent) offerWithin(run, end);
  }
}

/** The scope has ended, which frees its partners' waits for other senders. */
export function leaveConversations(run: Run, scope: Scope): void {
  const { ends, held } = scope.extras!;
  if (held) wakeAll(run, held);
  for (const end of ends?.values() ?? []) {
    for (const partner of end.partners.values().flatMap((partners) => partners.ends)) {
      if (--partner.partners.get(scope.instance.processId)!.live === 0) offerWithin(run, partner);
    }
  }
}

function offerWithin(run: Run, { scope }: ConversationEnd): void {
  if (scope.state !== 'active' || !run.heldCount) return;
  for (const wait of openWaitsIn(scope)) if (!wait.hasConditions) offerHeld(run, wait);
}
