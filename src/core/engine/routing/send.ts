// What an element of an instance sends.
import type { Expression } from '../../expressions/expression.ts';
import { type Context, EMPTY, entryOf, isContext, type Value } from '../../values/value.ts';
import { evaluate, expressionFault, preview, View, visibleVariables } from '../execution/variables.ts';
import { formulaOf } from '../model/formula.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Received, Token } from '../state/token.ts';
import { correlationIdOf } from './correlation-id.ts';
import { applyOwnKeys } from './keys.ts';
import { PLAIN_ENVELOPE } from './message.ts';
import type { Port } from './port.ts';
import { type Letter, post, readLetter } from './post.ts';

function evaluateAs<Kind extends Value>(
  expression: Expression,
  view: View,
  is: (value: Value) => value is Kind,
  wanted: string,
): Kind {
  const formula = formulaOf(expression);
  const value = evaluate(formula, view);
  if (is(value)) return value;
  throw expressionFault(formula, view, `gave ${preview(value)}, not ${wanted}`);
}

const isText = (value: Value): value is string => typeof value === 'string' && value !== '';

export function composePayload(run: Run, { node, scope }: Token): Received {
  const { expression, headers } = node.element.payload ?? {};
  const view = new View(run, scope);
  return {
    payload: expression ? evaluate(formulaOf(expression), view) : visibleVariables(scope),
    headers: headers ? evaluateAs(headers, view, isContext, 'a context of headers') : EMPTY,
    merges: false,
  };
}

/** Sends all of the element's messages and signals, or none. Returns the number of signals. */
export function sendFrom(run: Run, token: Token): number {
  const { node, scope } = token;
  const wanted = node.element.events.filter(({ kind }) => kind === 'message' || kind === 'signal').length;
  if (!wanted) return 0;
  const ports = run.switchboard.portsOf(node).filter((port) => port !== undefined);
  if (ports.length < wanted) {
    run.find('not-simulated', () => `${node.label} names no message or signal to send.`, scope.instance, node);
  }

  const content = composePayload(run, token);
  const letters = ports.map((port, at) => letterOf(run, token, port, content, at));
  for (const [at, { payload, envelope }] of letters.entries()) {
    const { uses } = ports[at]!;
    if (uses.length && envelope.malformed !== undefined) {
      throw new Fault('wrong-type', `The message cannot be read: ${envelope.malformed}`, { catchable: true });
    }
    applyOwnKeys(run, token, uses, { payload, headers: envelope.headers, merges: false });
  }
  for (const [at, letter] of letters.entries()) post(run, ports[at]!.channel, letter);
  return ports.filter(({ channel }) => channel.kind === 'signal').length;
}

function letterOf(run: Run, token: Token, { channel, conversation }: Port, content: Received, at: number): Letter {
  const { node, scope } = token;
  const { format, ttl } = channel.definition;
  const isSignal = channel.kind === 'signal';
  const idExpression = isSignal ? undefined : node.element.payload?.correlationId;
  const id = idExpression && evaluateAs(idExpression, new View(run, scope), isText, 'a correlation ID');
  const envelope = {
    ...PLAIN_ENVELOPE,
    format,
    headers: content.headers,
    ttl,
    correlationIds: id === undefined ? undefined : [id.toLowerCase()],
    sender: { scope, conversation, node, thrower: isSignal ? token : undefined },
    processes: isSignal ? undefined : node.addressed,
  };
  const { payload } = content;
  if (format === 'json') return { payload, envelope };
  if (format === 'email' && isContext(payload)) {
    const messageId = `${run.messages.length + 1 + at}.${correlationIdOf(scope.instance)}@simulation.invalid`;
    return { payload: asMail(payload, messageId), envelope };
  }
  if (typeof payload === 'string') return readLetter(format, payload, envelope);
  // A sketch has no payload expression yet, and its message still has to travel.
  if (!node.element.payload?.expression) return { payload: null, envelope };
  return { payload, envelope: { ...envelope, malformed: `the payload is ${preview(payload)}, not ${format} text` } };
}

function asMail(mail: Context, messageId: string): Context {
  const references = entryOf(mail, 'references') ?? [];
  return {
    ...mail,
    messageId: entryOf(mail, 'messageId') || messageId,
    references: typeof references === 'string' ? [references] : references,
  };
}
