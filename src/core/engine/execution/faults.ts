// Errors and escalations travel outward to a catch event. An error that none takes is an incident.
import { InputError } from '../../input-error.ts';
import { EMPTY } from '../../values/value.ts';
import type { Node } from '../model/node.ts';
import { EVENT } from '../state/event-log.ts';
import { Fault, type Incident } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Host } from '../state/subscription.ts';
import type { Token } from '../state/token.ts';

export interface Catcher {
  host: Host;
  node: Node;
}

/** Runs a step of the token, which a retry repeats if it fails. */
export function attempt(run: Run, token: Token, step: () => void): void {
  try {
    step();
  } catch (error) {
    fail(run, token, error, () => attempt(run, token, step));
  }
}

/** Callers make `retry` with `bind`: a closure would cost them an allocation on every call, also when nothing fails. */
export function fail(run: Run, token: Token, error: unknown, retry: () => void): void {
  // A duration or date in the model that cannot be read.
  const fault = error instanceof InputError ? new Fault('invalid-model', error.reason) : error;
  if (!(fault instanceof Fault)) throw error;
  const catcher = fault.catchable ? findCatcher(token, 'error', fault.code) : undefined;
  if (catcher) hand(run, catcher, fault.code, fault.message);
  else raiseIncident(run, token, fault, retry);
}

export function hand(run: Run, { host, node }: Catcher, code: string | undefined, text: string): void {
  node.behavior.trigger!(run, host, node, { payload: { code: code ?? null, text }, headers: EMPTY, merges: false });
}

export function findCatcher(from: Token, kind: 'error' | 'escalation', code: string | undefined): Catcher | undefined {
  const withCode = (nodes: readonly Node[], wanted: string | undefined): Node | undefined =>
    nodes.find(({ element }) => element.events.some((event) => event.kind === kind && event.code === wanted));
  const among = (nodes: readonly Node[]): Node | undefined => withCode(nodes, code) ?? withCode(nodes, undefined);

  for (let token: Token | undefined = from; token; token = token.scope.opener) {
    const boundary = among(token.node.boundaries);
    if (boundary) return { host: token, node: boundary };
    // What an event subprocess throws is not for its neighbours, or for itself again.
    const start = token.node.element.triggeredByEvent ? undefined : among(token.scope.body?.eventStarts ?? []);
    if (start) return { host: token.scope, node: start };
  }
  return undefined;
}

export function raiseIncident(run: Run, token: Token, fault: Fault, retry: () => void): void {
  const { instance } = token.scope;
  // Its boundary events stay open: a timeout still ends a stuck activity.
  for (let at = token.subscriptions; at; at = at.next) {
    if (at.open && at.node.element.type !== 'boundaryEvent') at.close(run);
  }
  const incident = { code: fault.code, text: fault.message, node: fault.node ?? token.node, token, retry };
  token.phase = 'incident';
  (instance.needExtras().incidents ??= new Map()).set(token, incident);
  run.log.add(EVENT['incident-raised'], incident, instance);
}

export function resolveIncident(run: Run, token: Token): Incident {
  const { instance } = token.scope;
  const incidents = instance.extras!.incidents!;
  const incident = incidents.get(token)!;
  incidents.delete(token);
  token.phase = token.inner ? 'running' : 'resting';
  run.log.add(EVENT['incident-resolved'], incident, instance);
  return incident;
}
