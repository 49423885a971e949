// The message that an instance waits for, and the reply to one that it has sent.
import { InputError } from '../../../input-error.ts';
import { formatEmail } from '../../../values/format-email.ts';
import { stringifyJson } from '../../../values/json.ts';
import { parsePayload } from '../../../values/payload.ts';
import { type Context, entryOf, isContext, isList } from '../../../values/value.ts';
import { correlationIdOf } from '../../routing/correlation-id.ts';
import { decide } from '../../routing/decide.ts';
import { isTaken } from '../../routing/decision.ts';
import { findHolding } from '../../routing/key-table.ts';
import type { Message } from '../../routing/message.ts';
import type { Channel, Port } from '../../routing/port.ts';
import { type Demand, openWaitsIn, type Wait } from '../../routing/wait.ts';
import type { Run } from '../../state/run.ts';
import type { Instance, Scope } from '../../state/scope.ts';
import { draftsOf } from './drafts.ts';
import { fillKeys } from './fill-keys.ts';
import { BLANK_PAYLOADS, commandOfForm, type MessageForm, sampleForm } from './form.ts';

const MOST_REPLIES = 8;

/** A sample mail may have the ID of another instance in its subject, which would overrule the keys. */
function sampleFor(run: Run, { kind, definition }: Channel, instance: Instance): MessageForm {
  const form = sampleForm(kind, definition);
  try {
    parsePayload(form.format, form.text);
  } catch (error) {
    if (error instanceof InputError) return { ...form, text: BLANK_PAYLOADS[form.format] };
    throw error;
  }
  const ids = draftsOf(run, commandOfForm(form))[0]!.envelope.correlationIds;
  return ids
    ? { ...form, text: form.text.replaceAll(new RegExp(ids.join('|'), 'gi'), correlationIdOf(instance)) }
    : form;
}

/** A key that the element initiates again must keep its value. */
const valuesAt = (port: Port, scope: Scope, wait?: Wait): Demand[] =>
  port.uses.map(
    ({ table, mode }, at) => wait?.demandAt(at) ?? (mode === 'data' ? null : findHolding(scope, table)?.value),
  );

function reaches(run: Run, form: MessageForm, wait: Wait): boolean {
  return draftsOf(run, commandOfForm(form))
    .map((message) => decide(run, message))
    .some(({ outcome, waits }) => isTaken(outcome) && waits.includes(wait));
}

/** Where the keys cannot single the wait out, the message is addressed to its instance. */
export function awaitedForm(run: Run, wait: Wait): MessageForm {
  const { port, scope } = wait;
  const form = fillKeys(run, sampleFor(run, port.channel, scope.instance), port, valuesAt(port, scope, wait));
  return form.kind === 'signal' || reaches(run, form, wait) ? form : { ...form, to: scope.instance.name };
}

/** One for each message that the sender waits for, or failing that could wait for later. */
export function replyForms(run: Run, message: Message): MessageForm[] {
  const { sender } = message.envelope;
  if (!sender) return [];
  const { instance } = sender.scope;
  const open = openWaitsIn(instance)
    .filter(({ port }) => port.channel.kind === 'message')
    .toArray();
  // The iteration that sent it waits beside the others.
  const waits = open.filter(({ scope }) => isWithin(scope, sender.scope) || isWithin(sender.scope, scope));
  const later = [...run.switchboard.channels.message.values()]
    .flatMap(({ receivers }) => receivers)
    .filter((port) => !port.starts && port.processId === instance.processId);
  const receivers: { port: Port; scope: Scope; wait?: Wait }[] = waits.length
    ? waits.map((wait) => ({ port: wait.port, scope: wait.scope, wait }))
    : later.map((port) => ({ port, scope: sender.scope }));

  const id = correlationIdOf(instance);
  const offersId = stringifyJson([message.payload, message.headers]).includes(id);
  const perMessage = Map.groupBy(receivers, ({ port }) => port.channel).values();
  return Array.from(perMessage.take(MOST_REPLIES), (group) => {
    const { port, scope, wait } = group.find((one) => one.port.conversation === sender.conversation) ?? group[0]!;
    const values = valuesAt(port, scope, wait);
    const form = fillKeys(run, answering(message, sampleFor(run, port.channel, instance)), port, values);
    if (draftsOf(run, commandOfForm(form))[0]!.envelope.correlationIds?.includes(id)) return form;
    const findsItsWay = wait ? wait.hasConditions && reaches(run, form, wait) : values.some(Boolean);
    return findsItsWay && !offersId ? form : { ...form, to: id };
  });
}

const isWithin = (inner: Scope | undefined, outer: Scope): boolean =>
  inner !== undefined && (inner === outer || isWithin(inner.parent, outer));

/** As a mail program answers a mail. */
function answering({ payload: mail, envelope, number }: Message, sample: MessageForm): MessageForm {
  if (sample.format !== 'email' || envelope.format !== 'email' || !isContext(mail)) return sample;
  const [subject, messageId, references] = ['subject', 'messageId', 'references'].map(
    (name) => entryOf(mail, name) ?? null,
  );
  const written = parsePayload('email', sample.text).payload as Context;
  const text = formatEmail({
    ...written,
    from: entryOf(mail, 'to') ?? written.from!,
    to: entryOf(mail, 'from') ?? written.to!,
    subject: typeof subject === 'string' ? subject.replace(/^(?:re:\s*)?/i, 'Re: ') : written.subject!,
    messageId: `reply.${number}@simulation.invalid`,
    inReplyTo: messageId!,
    references: [...(isList(references) ? references : []), messageId!],
  });
  return { ...sample, text };
}
