import { EMAIL_HEADERS, formatEmail } from '../../../values/format-email.ts';
import { stringifyJson } from '../../../values/json.ts';
import { type Context, isContext } from '../../../values/value.ts';
import { instanceWithId } from '../../routing/correlation-id.ts';
import type { Message } from '../../routing/message.ts';
import { earlierWithId } from '../../routing/repeats.ts';
import type { Run } from '../../state/run.ts';
import { formatHeaders, type MessageForm } from './form.ts';

/** What `formatEmail` writes itself, and what described an encoding that is gone. */
const REWRITTEN = new RegExp(`^(?:${[...EMAIL_HEADERS.values()].join('|')}|MIME-Version|Content-.*)$`, 'i');

/** A mail's headers are kept both as written and in lower case; one without that twin came with the transport. */
function asMail(mail: Context, headers: Context): Pick<MessageForm, 'text' | 'headers'> {
  const kept = Object.entries(headers).filter(([name]) => !REWRITTEN.test(name));
  const [own, transport]: [string[], typeof kept] = [[], []];
  for (const twins of Map.groupBy(kept, ([name]) => name.toLowerCase()).values()) {
    const [name, value] = twins.at(-1)!;
    if (twins.length > 1 && typeof value === 'string' && !value.includes('\n')) own.push(`${name}: ${value}\n`);
    else transport.push(...twins);
  }
  return { text: own.join('') + formatEmail(mail), headers: formatHeaders(Object.fromEntries(transport)) };
}

/** The message again, to be edited. It loses an id that would only make it a duplicate. */
export function resendForm(run: Run, message: Message): MessageForm {
  const { channel, payload, headers, envelope } = message;
  const { format, id = '', ttl, correlationIds: [correlationId = ''] = [] } = envelope;
  const isText = format !== 'json' && typeof payload === 'string';
  const content: Pick<MessageForm, 'format' | 'text' | 'headers'> =
    format === 'email' && isContext(payload)
      ? { format, ...asMail(payload, headers) }
      : {
          format: isText ? format : 'json',
          text: isText ? payload : stringifyJson(payload, 2),
          headers: formatHeaders(headers),
        };
  const isInSubject = format === 'email' && content.text.toLowerCase().includes(correlationId);
  const repeats =
    id !== '' &&
    (channel.byId.get(id)?.includes(message) || earlierWithId(run, message)) &&
    message.state !== 'expired';
  return {
    kind: channel.kind,
    name: channel.name,
    ...content,
    id: repeats ? '' : id,
    ttl: ttl === channel.definition.ttl ? '' : (ttl ?? ''),
    delay: '',
    to: isInSubject ? '' : (instanceWithId(run, correlationId)?.name ?? correlationId),
  };
}
