// What a saved race expects: only that its fault is gone, so that any mend passes.
import { waitingIn } from '../../engine/report.ts';
import { receiversOf } from '../../engine/routing/matcher.ts';
import type { Context } from '../../values/value.ts';
import type { Cast } from '../cast/cast.ts';
import type { MessageRole, Reference } from '../cast/reference.ts';
import type { Flaw } from './judge.ts';

export function goodOutcomeOf(flaw: Flaw, cast: Cast, own: Reference): Context {
  switch (flaw.kind) {
    case 'incident':
      return { instances: { [flaw.role.instance.name]: { incidents: [] } } };
    case 'started-twice':
      return { instances: { [flaw.role.instance.deployment.roster.at(-1)!.name]: null } };
    case 'stuck': {
      const meant = own.instances.get(flaw.role.id)!.instance;
      return { instances: { [flaw.role.instance.name]: { state: meant.state, waiting: waitingIn(meant) } } };
    }
    case 'taken-twice':
      return ofMessage(flaw.role, cast, { to: [] });
    default:
      return ofMessage(flaw.role, cast, arrivalOf(flaw.role, cast, own));
  }
}

function arrivalOf({ part, message }: MessageRole, cast: Cast, own: Reference): Context {
  const meant = own.messages.get(part);
  if (!meant) return { state: receiversOf(message).every(({ starts }) => starts) ? 'started' : 'delivered' };
  const to = meant.receivers.flatMap(({ id }) => cast.instanceWith(id)?.name ?? []);
  // An instance that did not start in this order has no name here.
  if (to.length === meant.receivers.length) return { to };
  return message.receivers ? { to } : { state: meant.message.state };
}

/** By its id, or else its name; among several of those, by its place. */
function ofMessage({ message }: MessageRole, { run }: Cast, expected: Context): Context {
  const { id } = message.envelope;
  const { name } = message.channel;
  const namesakes = run.messages.filter((one) =>
    id === undefined ? one.channel.name === name : one.envelope.id === id,
  );
  const value = namesakes[0] === message ? expected : namesakes.map((one) => (one === message ? expected : {}));
  return { messages: { [id ?? name]: value } };
}
