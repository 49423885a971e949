// Whether a wait matches a message, and which waits do. Delivery, the preview and "why not?" all ask here.
import { MISSING_VALUE, type Unreadable, WRONG_TYPE } from '../../values/property-type.ts';
import { itemsOf, sizeOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import { converses, partnersOf } from './conversations.ts';
import { correlationIdOf } from './correlation-id.ts';
import { isCarried } from './key-reader.ts';
import type { KeyValue } from './key-table.ts';
import type { Message } from './message.ts';
import { isCondition, isCurrent, type Port } from './port.ts';
import { openWaitsIn, Wait } from './wait.ts';

/** The elements that receive the message, within the processes that it may go to. */
export function receiversOf({ channel: { receivers }, envelope: { processes } }: Message): readonly Port[] {
  // Replaced ports are kept at the end of the list.
  return processes || receivers.at(-1)?.stillNeeded ? currentAmong(receivers, processes) : receivers;
}

const currentAmong = (ports: readonly Port[], processes: readonly string[] | undefined): Port[] =>
  ports.filter((port) => isCurrent(port) && (!processes || processes.includes(port.processId)));

/** `undefined` when the element can read the message. */
export function whyUnreadable(run: Run, port: Port, message: Message): Unreadable | undefined {
  let lacksOne = false;
  let carriesCondition = !port.isKeyed;
  for (let at = 0; at < port.uses.length; at++) {
    const use = port.uses[at]!;
    const reading = use.aliases.readMessage(run, message);
    if (reading === WRONG_TYPE) return WRONG_TYPE;
    if (isCondition(use)) carriesCondition ||= reading !== MISSING_VALUE;
    else lacksOne ||= reading === MISSING_VALUE;
  }
  return lacksOne || !carriesCondition ? MISSING_VALUE : undefined;
}

/** A start event has no variables yet, so only a binding to a fixed value can turn a message away: this one. */
export function unmetFixedValue(run: Run, { uses }: Port, message: Message): KeyValue | undefined {
  for (let at = 0; at < uses.length; at++) {
    const { aliases, bindings } = uses[at]!;
    const fixed = bindings ? bindings.readMessage(run, message) : MISSING_VALUE;
    if (!isCarried(fixed)) continue;
    const reading = aliases.readMessage(run, message);
    if (reading !== fixed && reading !== MISSING_VALUE) return fixed;
  }
  return undefined;
}

/** The values that the message carries for the element's keys. A `data` key has no owner, so it can be left out. */
export function carriedBy(run: Run, port: Port, message: Message, which: 'all' | 'ownable'): KeyValue[] {
  const uses = which === 'all' ? port.uses : port.uses.filter(({ mode }) => mode !== 'data');
  return uses.map((use) => use.aliases.readMessage(run, message)).filter(isCarried);
}

export function matches(run: Run, wait: Wait, message: Message): boolean {
  const { port } = wait;
  const { correlationIds, processes } = message.envelope;
  if (port.channel !== message.channel || processes?.includes(port.processId) === false) return false;
  if (correlationIds) {
    return correlationIds.includes(correlationIdOf(wait.scope.instance)) && canInitiate(run, wait, message);
  }
  if (whyUnreadable(run, port, message)) return false;
  if (wait.hasConditions) return meetsConditions(run, wait, message);
  return isInConversation(wait, message) && !isClaimedElsewhere(run, port, message);
}

/** A correlation ID waives the conditions, but not the values that the element is to set. */
function canInitiate(run: Run, wait: Wait, message: Message): boolean {
  return wait.port.uses.every(
    (use, at) =>
      isCondition(use) || wait.demandAt(at) !== undefined || isCarried(use.aliases.readMessage(run, message)),
  );
}

function meetsConditions(run: Run, wait: Wait, message: Message): boolean {
  const { uses } = wait.port;
  for (let at = 0; at < uses.length; at++) {
    const demand = wait.demandAt(at);
    if (demand === undefined) continue;
    const reading = uses[at]!.aliases.readMessage(run, message);
    if (reading !== demand && reading !== MISSING_VALUE) return false;
  }
  return true;
}

function isInConversation(wait: Wait, { channel, envelope: { sender } }: Message): boolean {
  return !sender || channel.kind === 'signal' || converses(sender, wait);
}

/** A wait without conditions must not take a message that names an instance of another process. */
export function isClaimedElsewhere(run: Run, port: Port, message: Message): boolean {
  if (message.channel.kind === 'signal') return false;
  const ports = receiversOf(message);
  const others = new Set(ports.map(({ processId }) => processId));
  others.delete(port.processId);
  if (!others.size) return false;
  return ports
    .flatMap((reader) => carriedBy(run, reader, message, 'ownable'))
    .some(({ owners }) => Iterator.from(itemsOf(owners)).some(({ scope }) => others.has(scope.instance.processId)));
}

/** Adds up to `most` matching waits of an element that can read the message, oldest first, through the indexes. */
export function collectMatches(run: Run, port: Port, message: Message, found: Wait[], most: number): void {
  const limit = found.length + most;
  if (port.isKeyed) {
    const value = rarestCondition(run, port, message);
    const { waits } = value;
    if (waits instanceof Wait) {
      if (waits.port === port && meetsConditions(run, waits, message)) found.push(waits);
      return;
    }
    for (const wait of waitsUnder(value, port)) {
      if (wait.port === port && meetsConditions(run, wait, message) && found.push(wait) === limit) return;
    }
  } else collectUnkeyed(run, port, message, found, limit);
}

function collectUnkeyed(run: Run, port: Port, message: Message, found: Wait[], limit: number): void {
  for (const [at, use] of port.uses.entries()) {
    if (use.mode !== 'join') continue;
    for (const wait of waitsUnder(use.aliases.readMessage(run, message) as KeyValue, port)) {
      // A wait with several joined keys is under each, and is taken at its first.
      if (wait.port !== port || wait.demands.findIndex(Boolean) !== at) continue;
      if (meetsConditions(run, wait, message) && found.push(wait) === limit) return;
    }
  }
  if (!port.unconditioned.size || isClaimedElsewhere(run, port, message)) return;
  for (const wait of unconditionedNear(port, message)) {
    if (isInConversation(wait, message) && found.push(wait) === limit) return;
  }
}

const CROWD = 32;

/** All of the element's waits under the value, and perhaps a few of other elements. */
function waitsUnder(value: KeyValue, port: Port): Iterable<Wait> {
  return sizeOf(value.waits) < CROWD ? itemsOf(value.waits) : crowdOf(value, port);
}

const crowdOf = (value: KeyValue, port: Port): Set<Wait> =>
  port.crowds.getOrInsertComputed(
    value,
    () => new Set(Iterator.from(itemsOf(value.waits)).filter((wait) => wait.port === port)),
  );

/** Every match is under each condition that the message carries, so the shortest list will do. */
function rarestCondition(run: Run, port: Port, message: Message): KeyValue {
  let rarest: KeyValue | undefined;
  for (let at = 0; at < port.uses.length; at++) {
    const use = port.uses[at]!;
    const value = use.aliases.readMessage(run, message);
    if (isCondition(use) && isCarried(value) && (!rarest || sizeOf(value.waits) < sizeOf(rarest.waits))) rarest = value;
  }
  return rarest!;
}

/** A reply looks inside its partners, not through every wait of the element. */
function unconditionedNear(port: Port, { channel, envelope: { sender } }: Message): Iterable<Wait> {
  const partners = sender && channel.kind === 'message' ? partnersOf(sender, port.processId, 'any') : undefined;
  if (!partners || partners.ends.size >= port.unconditioned.size) return port.unconditioned;
  const inside = partners.ends.values().flatMap(({ scope }) => openWaitsIn(scope));
  return new Set(inside.filter((wait) => port.unconditioned.has(wait)));
}
