// A message or signal from the outside.
import { InputError } from '../../input-error.ts';
import { isFormatLoaded } from '../../values/payload.ts';
import { addDuration } from '../../values/time.ts';
import { EMPTY } from '../../values/value.ts';
import { correlationIdOf } from '../routing/correlation-id.ts';
import { type Envelope, PLAIN_ENVELOPE } from '../routing/message.ts';
import type { Channel } from '../routing/port.ts';
import { type Letter, post, readLetter } from '../routing/post.ts';
import type { Alarm } from '../state/clock.ts';
import type { Run } from '../state/run.ts';
import type { SendCommand } from './command.ts';
import { requireInstance, unknownName } from './look-up.ts';

export function send(run: Run, command: SendCommand): void {
  const channel = channelFor(run, command);
  const letter = letterFor(run, channel, command);
  if (command.delay === undefined) post(run, channel, letter);
  else run.clock.alarms.push(new Arrival(run, channel, letter, command.delay));
}

export function channelFor(run: Run, { kind, name }: Pick<SendCommand, 'kind' | 'name'>): Channel {
  const channels = run.switchboard.channels[kind];
  const channel = channels.get(name);
  if (!channel) throw unknownName(kind, name, channels.keys());
  return channel;
}

export function letterFor(run: Run, channel: Channel, command: SendCommand): Letter {
  const { payload, xml, email } = command;
  const envelope = envelopeFor(run, channel, command);
  const format = xml !== undefined ? 'xml' : email !== undefined ? 'email' : envelope.format;
  if (format === 'json') return { payload: payload === undefined ? EMPTY : payload, envelope };

  if ([payload, xml, email].filter((given) => given !== undefined).length > 1) {
    throw new InputError('a message has one of payload, xml and email');
  }
  const text = xml ?? email ?? payload;
  if (typeof text !== 'string') return { payload: text ?? null, envelope };
  if (isFormatLoaded(format)) return readLetter(format, text, envelope);
  throw new InputError(`${channel.name} has the format ${envelope.format}, not ${format}`);
}

function envelopeFor(run: Run, { kind, definition }: Channel, command: SendCommand): Envelope {
  const { headers, id, to, ttl = definition.ttl } = command;
  const { format } = definition;
  if (to !== undefined && command.correlationId !== undefined) {
    throw new InputError('a message has either "to" or "correlationId"');
  }
  const correlationId = to === undefined ? command.correlationId : correlationIdOf(requireInstance(run, to));
  if (!headers && id === undefined && ttl === undefined && correlationId === undefined && format === 'json') {
    return PLAIN_ENVELOPE;
  }
  if (kind === 'signal' && correlationId !== undefined) throw new InputError('a signal cannot be sent to one instance');
  // A time to live that cannot be read must fail now, and not when the message is first held.
  if (ttl !== undefined) addDuration(run.clock.now, ttl);
  const correlationIds = correlationId === undefined ? undefined : [correlationId.toLowerCase()];
  return { ...PLAIN_ENVELOPE, format, headers: headers ?? EMPTY, id, ttl, correlationIds };
}

/** A message on its way. */
export class Arrival implements Alarm {
  readonly open = true;
  readonly due: number;
  readonly order: number;
  readonly channel: Channel;
  readonly letter: Letter;

  constructor({ clock }: Run, channel: Channel, letter: Letter, delay: string) {
    this.due = Math.max(clock.now, addDuration(clock.now, delay));
    this.order = clock.nextOrder('timer');
    this.channel = channel;
    this.letter = letter;
  }

  ring(run: Run): void {
    post(run, this.channel, this.letter);
  }
}
