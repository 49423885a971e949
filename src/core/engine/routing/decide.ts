// The order of routing. Deciding changes nothing, so it also serves as the preview.
import { type Unreadable, WRONG_TYPE } from '../../values/property-type.ts';
import { itemsOf, NONE } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { instanceWithId } from './correlation-id.ts';
import { type Decision, outcomeOf, undelivered } from './decision.ts';
import { isCarried } from './key-reader.ts';
import { collectMatches, matches, receiversOf, unmetFixedValue, whyUnreadable } from './matcher.ts';
import type { Message, Reason } from './message.ts';
import type { Port } from './port.ts';
import { earlierWithId } from './repeats.ts';
import { reasonUnmatched } from './unmatched.ts';
import { openWaitsIn, type Wait } from './wait.ts';

/** An ambiguous message names this many of its matches per element; finding all could take a million steps. */
export const MATCHES_NAMED = 20;

const DELIVERED = outcomeOf('delivered', 5);
const STARTED = outcomeOf('started', 9);

export function decide(run: Run, message: Message): Decision {
  const { channel, envelope } = message;
  const isSignal = channel.kind === 'signal';
  if (envelope.malformed !== undefined) return undelivered('invalid', 0, 'malformed');
  if (envelope.id !== undefined && !message.hold && earlierWithId(run, message)) {
    return undelivered('duplicate', 1, 'repeated-id');
  }
  const ports = receiversOf(message);
  if (!ports.length) {
    if (isSignal) return undelivered('dropped', 2, 'no-receiver');
    return envelope.sender ? undelivered('sent', 2) : undelivered('invalid', 2, 'no-receiver');
  }
  if (envelope.correlationIds) return decideById(run, message, ports, envelope.correlationIds);

  const toAll = isSignal || channel.definition.delivery === 'all' || run.rules.severalMatches === 'all';
  const waits: Wait[] = [];
  let starts: readonly Port[] = NONE;
  let unreadable: Unreadable | undefined;
  let readable = false;
  for (let at = 0; at < ports.length; at++) {
    const port = ports[at]!;
    const why = whyUnreadable(run, port, message);
    if (why) unreadable = unreadable === WRONG_TYPE ? unreadable : why;
    else if (port.starts) {
      if (!port.isKeyed || !unmetFixedValue(run, port, message)) starts = starts === NONE ? [port] : [...starts, port];
    } else if (port.openWaits) collectMatches(run, port, message, waits, toAll ? Infinity : MATCHES_NAMED);
    readable ||= !why;
  }
  if (!readable) return undelivered(isSignal ? 'dropped' : 'invalid', 4, unreadable!.reason);

  if (waits.length)
    return toWaits(run, waits, toAll, DELIVERED, starts.length ? startsBeside(run, message, waits, starts) : NONE);
  if (isSignal && starts.length) return { outcome: STARTED, waits, starts };
  if (starts.length === 1 && !ownersAt(run, starts[0]!, message).length) return { outcome: STARTED, waits, starts };
  if (starts.length) return toStarts(run, message, ports, starts, toAll);
  return unmatched(run, message, 10, reasonUnmatched(run, message, ports));
}

function toWaits(
  run: Run,
  waits: Wait[],
  toAll: boolean,
  outcome = DELIVERED,
  starts: readonly Port[] = NONE,
): Decision {
  if (waits.length === 1) return { outcome, waits, starts };
  waits.sort((a, b) => a.order - b.order);
  if (toAll) return { outcome, waits, starts };
  if (run.rules.severalMatches !== 'oldest-per-process') return several(run, { waits, starts: NONE });
  const oldest = [...Map.groupBy(waits, ({ port }) => port.processId).values()].map((group) => group[0]!);
  return { outcome, waits: oldest, starts, arbitrary: oldest.length < waits.length };
}

function several(run: Run, candidates: Omit<Decision, 'outcome'>): Decision {
  const state = run.rules.severalMatches === 'rejected' ? 'rejected' : 'ambiguous';
  return { ...candidates, outcome: outcomeOf(state, 6, 'several-matches') };
}

function unmatched(run: Run, { channel }: Message, rule: number, reason: Reason): Decision {
  return undelivered(channel.kind === 'signal' ? 'dropped' : run.rules.unmatched, rule, reason);
}

/** The start events that get the message although a wait takes it. */
function startsBeside(run: Run, message: Message, waits: Wait[], starts: readonly Port[]): readonly Port[] {
  if (message.channel.kind === 'signal' || run.rules.waitAndStart === 'both') return starts;
  if (run.rules.waitAndStart === 'wait') return NONE;
  if (run.rules.waitAndStart === 'both-for-all') return message.channel.definition.delivery === 'all' ? starts : NONE;
  const served = new Set(waits.map(({ port }) => port.processId));
  return starts.filter((port) => !served.has(port.processId) && !ownersAt(run, port, message).length);
}

/** The live instances of the start event's process that own a value which the message carries. */
function ownersAt(run: Run, port: Port, message: Message, mode?: 'join' | 'initiate'): readonly Instance[] {
  let found: Instance[] | undefined;
  for (let at = 0; at < port.uses.length; at++) {
    const use = port.uses[at]!;
    const value = use.aliases.readMessage(run, message);
    if (use.mode === 'data' || (mode && use.mode !== mode) || !isCarried(value) || !value.owners) continue;
    for (const { scope } of itemsOf(value.owners)) {
      if (scope.instance.processId !== port.processId || found?.includes(scope.instance)) continue;
      if ((found ??= []).push(scope.instance) >= MATCHES_NAMED) break;
    }
  }
  return found ?? NONE;
}

function toStarts(
  run: Run,
  message: Message,
  ports: readonly Port[],
  starts: readonly Port[],
  toAll: boolean,
): Decision {
  const { ownedStart, severalMatches } = run.rules;
  let free = starts;
  if (ownedStart === 'held') free = starts.filter((port) => !ownersAt(run, port, message).length);
  else if (ownedStart === 'by-mode' && starts.some((port) => ownersAt(run, port, message).length)) {
    const decision = toOwners(run, message, ports, starts);
    if (decision) return decision;
  }
  if (!free.length) return unmatched(run, message, 8, 'not-waiting-yet');
  const startsEach = toAll || severalMatches === 'oldest-per-process';
  if (free.length > 1 && !startsEach) return several(run, { waits: NONE, starts: free });
  return { outcome: STARTED, waits: NONE, starts: free };
}

/** Rules 7 and 8: the message belongs to an instance that exists, and must not start another. */
function toOwners(run: Run, message: Message, ports: readonly Port[], starts: readonly Port[]): Decision | undefined {
  const owners = starts.flatMap((port) => ownersAt(run, port, message, 'join').map((instance) => ({ instance, port })));
  const [owner] = owners;
  if (owners.some(({ instance }) => instance !== owner!.instance))
    return several(run, { waits: NONE, starts: NONE, owners });
  if (owner) {
    const unfired = owners.filter(({ port }) => !owner.instance.extras?.firedStarts?.has(port.node.id));
    if (unfired.length > 1) return several(run, { waits: NONE, starts: NONE, owners: unfired });
    if (!unfired.length) return unmatched(run, message, 7, 'not-waiting-yet');
    return { outcome: outcomeOf('delivered', 7), waits: NONE, starts: NONE, owners: unfired };
  }
  const receivesLater = (start: Port): boolean =>
    ports.some((port) => !port.starts && port.processId === start.processId);
  const awaited = starts.some((port) => receivesLater(port) && ownersAt(run, port, message, 'initiate').length);
  return awaited ? unmatched(run, message, 8, 'not-waiting-yet') : undefined;
}

function decideById(run: Run, message: Message, ports: readonly Port[], ids: readonly string[]): Decision {
  const { processes } = message.envelope;
  const named = ids.flatMap((id) => instanceWithId(run, id) ?? []);
  const reachable = named.filter(({ processId }) => processes?.includes(processId) !== false);
  const live = reachable.filter(({ state }) => state === 'active');
  if (!live.length) return undelivered('invalid', 3, reachable.length ? 'owner-ended' : 'unknown-id');

  const open = live.flatMap((instance) => openWaitsIn(instance).toArray());
  const waits = open.filter((wait) => matches(run, wait, message));
  const toAll = message.channel.definition.delivery === 'all' || run.rules.severalMatches === 'all';
  if (waits.length) return toWaits(run, waits, toAll, outcomeOf('delivered', 3));

  // Holding it is pointless when every receiver in that process would miss a value to initiate.
  const receivers = ports.filter((port) => !port.starts && live.some(({ processId }) => processId === port.processId));
  const lacking = receivers.map(({ uses }) =>
    uses
      .map((use) => use.mode === 'initiate' && use.aliases.readMessage(run, message))
      .find((read) => read && !isCarried(read)),
  );
  if (lacking.length && lacking.every(Boolean)) return undelivered('invalid', 3, (lacking[0] as Unreadable).reason);
  return unmatched(run, message, 3, 'not-waiting-yet');
}
