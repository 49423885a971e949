// Right values at the wrong time: too early, too late, or after another message.
import { formatDuration } from '../../values/time.ts';
import type { Node } from '../model/node.ts';
import { isTaken } from '../routing/decision.ts';
import { matches } from '../routing/matcher.ts';
import type { Message } from '../routing/message.ts';
import type { Port } from '../routing/port.ts';
import type { Wait } from '../routing/wait.ts';
import type { LogEvent } from '../state/event-log.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { NearMiss } from './explanation.ts';
import type { Lead } from './leads.ts';
import { mayReach } from './reach.ts';
import type { Search } from './search/search.ts';
import { instanceTerm, listOf, messageTerm, nodeTerm, say, type Sentence, type Subject } from './sentence.ts';

/** A wait has no event of its own, and the clock may have moved before the next one. */
export const openingOf = (wait: Wait): number => wait.order - 1;

function mistimed(run: Run, kind: 'too-early' | 'too-late', message: Message, other: number, why: Sentence): NearMiss {
  const gap = run.log.timeAt(other) - run.log.timeAt(message.position);
  const by = gap ? ` by ${formatDuration(gap)}` : ', though the clock had not moved';
  return { kind, sentence: say`${kind === 'too-early' ? 'Too early' : 'Too late'}${by}: ${why}.` };
}

/** Why a message that matches an open wait has not reached it. */
export function missedWait(run: Run, wait: Wait, message: Message, subject: Subject = 'it'): NearMiss | undefined {
  const { state } = message;
  if (state === 'held' || state === 'pending' || wait.isDormant || !matches(run, wait, message)) return undefined;
  const waiter = instanceTerm(wait.scope.instance);
  const isLater = openingOf(wait) > message.position;
  if (isTaken(message)) {
    const takers = Iterator.from(itemsOf(message.receivers)).take(20).toArray();
    if (takers.some(({ instance }) => instance === wait.scope.instance) || takers.length === 20) return undefined;
    const by = listOf(takers, ({ instance }) => instanceTerm(instance));
    const when = isLater ? say`, before ${waiter} began to wait for it` : say`, and ${waiter} still waits for it`;
    return { kind: 'taken', sentence: say`${by} took ${subject}${when}.` };
  }
  if (state === 'duplicate' || state === 'ambiguous' || message.outcome.reason === 'several-matches') return undefined;
  if (!isLater)
    return {
      kind: 'too-early',
      sentence: say`Too early: ${waiter} came to expect the values only after ${subject} ${gone(message)}.`,
    };
  const why = say`${waiter} began to wait at ${nodeTerm(wait.node)} after ${subject} ${gone(message)}`;
  return mistimed(run, 'too-early', message, openingOf(wait), why);
}

const gone = ({ state }: Message): string => (state === 'expired' ? 'had expired' : `was ${state}`);

/** A message that was held, and then taken. */
export function heldFor(search: Search, message: Message): NearMiss | undefined {
  const [receiver] = itemsOf(message.receivers);
  if (!receiver || message.hold?.attempts.at(-1)?.outcome.state !== 'held') return undefined;
  const receipt = search.eventsOf(receiver.instance)?.findLast(({ subject }) => subject === message);
  const why = say`it was held until ${instanceTerm(receiver.instance)} could take it`;
  return receipt && mistimed(search.run, 'too-early', message, receipt.position, why);
}

/** The element at which a token rests while the receiver listens; none for an event subprocess of the process itself. */
function hostOf({ element, parent, incoming, id }: Node): string | undefined {
  if (element.type === 'startEvent') return parent?.parent?.id;
  const gateway = incoming.find(({ source }) => source.element.type === 'eventBasedGateway');
  return element.attachedTo ?? gateway?.source.id ?? id;
}

const isEndOf = (host: string | undefined, { kind, subject }: LogEvent): boolean =>
  (kind === 'node-completed' || kind === 'node-cancelled') && subject.id === host;

/** The log does not tell one iteration of an activity from another. */
const isRepeated = (node: Node | undefined): boolean =>
  node !== undefined && (node.element.loop !== undefined || isRepeated(node.parent));

function carriesSame(run: Run, { uses }: Port, a: Message, b: Message): boolean {
  if (a.channel !== b.channel) return false;
  if (a.envelope.correlationIds || b.envelope.correlationIds) return true;
  return uses.every(
    ({ mode, aliases }) => mode === 'initiate' || aliases.readMessage(run, a) === aliases.readMessage(run, b),
  );
}

/** For a message that nothing took, and an instance that it names which is not waiting for it now. */
export function missedInstance(
  search: Search,
  { scope, port, isAddressed }: Lead,
  message: Message,
): NearMiss | undefined {
  const { run } = search;
  const events = search.eventsOf(scope.instance);
  if (!events) return undefined;
  const [instance, element] = [instanceTerm(scope.instance), nodeTerm(port.node)];
  const host = isRepeated(port.node) && scope.parent ? undefined : hostOf(port.node);
  const before = events.filter(({ position }) => position < message.position);
  const after = events.slice(before.length);
  // The message that started the instance has the same values, and took no wait.
  const start = events[0]?.kind === 'instance-started' ? events[1] : undefined;
  const isRival = (event: LogEvent): boolean =>
    event.kind === 'message-received' && event !== start && carriesSame(run, port, event.subject, message);
  const sequelOf = (closing: LogEvent): Sentence => {
    const next = events.slice(events.indexOf(closing) + 1).find(({ kind }) => kind === 'node-completed');
    return next ? say`, and went on to ${nodeTerm(next.subject as Node)}` : [];
  };
  const opens = ({ kind, subject }: LogEvent): boolean => kind === 'flow-taken' && subject.target.id === host;
  const closes = (event: LogEvent): boolean => isEndOf(host, event);

  const isKept = message.state === 'held' || message.state === 'pending';
  const rivalAfter = after.find(isRival);
  if (rivalAfter && isKept) {
    return {
      kind: 'taken',
      sentence: say`${instance} took ${messageTerm(rivalAfter.subject as Message)} in its place.`,
    };
  }
  const opening = isKept ? undefined : (after.find(opens) ?? rivalAfter);
  if (opening) {
    const why = say`${instance} began to wait at ${element} after it ${gone(message)}`;
    return mistimed(run, 'too-early', message, opening.position, why);
  }

  const passing = isKept ? after.find(closes) : undefined;
  if (passing)
    return { kind: 'taken', sentence: say`${instance} passed ${element} while it was held${sequelOf(passing)}.` };

  const rival = before.findLast(isRival);
  const closing = before.findLast(closes);
  if (rival) {
    const why = say`${instance} had already taken ${messageTerm(rival.subject as Message)}`;
    return mistimed(run, 'too-late', message, rival.position, why);
  }
  if (closing) {
    return mistimed(
      run,
      'too-late',
      message,
      closing.position,
      say`${instance} had stopped waiting at ${element}${sequelOf(closing)}`,
    );
  }
  const end = before.findLast(({ kind }) => kind === 'instance-completed' || kind === 'instance-terminated');
  if (end) return mistimed(run, 'too-late', message, end.position, say`${instance} had ended`);
  if (scope.state !== 'active') return undefined;
  // A data key leads to an instance only once that has waited for the value.
  if (!isAddressed && port.uses.some(({ bindings }) => bindings)) {
    return {
      kind: 'too-late',
      sentence: say`Too late: ${instance} has waited for these values at ${element}, but no longer does.`,
    };
  }
  if (!mayReach(scope.instance, port.node)) {
    return { kind: 'too-late', sentence: say`${instance} has taken a path that does not lead to ${element}.` };
  }
  // It may have been there in events that are too old, or that this iteration shares with others.
  if (events[0]?.kind !== 'instance-started' || events.some((event) => isEndOf(hostOf(port.node), event)))
    return undefined;
  const waited = run.clock.now - run.log.timeAt(message.position);
  const soFar = waited ? `, by ${formatDuration(waited)} so far` : '';
  return { kind: 'too-early', sentence: say`Too early${soFar}: ${instance} has not reached ${element} yet.` };
}
