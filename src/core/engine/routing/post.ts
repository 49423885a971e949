// Makes the messages that one sending causes, and puts them in line.
import { InputError } from '../../input-error.ts';
import { type PayloadFormat, parsePayload } from '../../values/payload.ts';
import { entryOf, isContext, type Value } from '../../values/value.ts';
import { EVENT } from '../state/event-log.ts';
import type { Run } from '../state/run.ts';
import { correlationIdOf, instancesNamedIn } from './correlation-id.ts';
import { type Envelope, Message } from './message.ts';
import { type Channel, isCurrent } from './port.ts';

export interface Letter {
  readonly payload: Value;
  readonly envelope: Envelope;
}

/** XML or mail that cannot be read still becomes a message, so that it is seen, as `invalid`. */
export function readLetter(format: Exclude<PayloadFormat, 'json'>, text: string, envelope: Envelope): Letter {
  try {
    const { payload, headers } = parsePayload(format, text);
    const all = headers ? { ...headers, ...envelope.headers } : envelope.headers;
    return {
      payload,
      envelope:
        all === envelope.headers && format === envelope.format ? envelope : { ...envelope, format, headers: all },
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { payload: text, envelope: { ...envelope, format, malformed: error.message } };
  }
}

/** The message, or its copies in order of process id. Nothing is sent yet, so a preview can use them. */
export function draft(run: Run, channel: Channel, { payload, envelope: given }: Letter): Message[] {
  const envelope =
    given.format === 'email' && !given.correlationIds ? withSubjectIds(run, channel, payload, given) : given;
  const number = run.messages.length + 1;
  const processes = channel.kind === 'signal' || envelope.correlationIds ? undefined : copiesFor(channel, envelope);
  const message = new Message(number, channel, payload, envelope, run.log.length);
  return processes?.length ? copiesOf(message, processes) : [message];
}

function copiesOf({ number, channel, payload, envelope, position }: Message, processes: readonly string[]): Message[] {
  return processes.map((process, at) => {
    const copy = { ...envelope, processes: [process], original: number };
    return new Message(number + at, channel, payload, copy, position + at);
  });
}

export function post(run: Run, channel: Channel, letter: Letter): void {
  const messages = draft(run, channel, letter);
  for (let at = 0; at < messages.length; at++) {
    const message = messages[at]!;
    run.messages.push(message);
    run.log.add(EVENT['message-sent'], message, message.envelope.sender?.scope.instance);
    run.unrouted.push(message);
  }
}

function copiesFor({ definition, receivers }: Channel, { processes }: Envelope): readonly string[] | undefined {
  if (processes || definition.delivery !== 'each-process') return processes;
  const current = receivers.filter(isCurrent);
  return [...new Set(current.map(({ processId }) => processId))].sort();
}

function withSubjectIds(run: Run, channel: Channel, payload: Value, envelope: Envelope): Envelope {
  const subject = isContext(payload) ? entryOf(payload, 'subject') : undefined;
  if (typeof subject !== 'string') return envelope;
  const { sender, processes } = envelope;
  const named = instancesNamedIn(run, subject).filter(
    (instance) =>
      instance !== sender?.scope.instance &&
      processes?.includes(instance.processId) !== false &&
      channel.receivers.some(({ processId }) => processId === instance.processId),
  );
  return named.length ? { ...envelope, correlationIds: named.map(correlationIdOf) } : envelope;
}
