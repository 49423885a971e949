import type { Context } from '../values/value.ts';
import { messageText } from './explain/message-text.ts';
import type { Node } from './model/node.ts';
import { correlationIdOf } from './routing/correlation-id.ts';
import { nameOf } from './routing/doubts.ts';
import type { Message, MessageState, Reason } from './routing/message.ts';
import { presentOutcome } from './routing/router.ts';
import { itemsOf } from './state/few.ts';
import { FINDINGS_PER_CODE } from './state/findings.ts';
import type { Run } from './state/run.ts';
import type { Instance, ScopeState } from './state/scope.ts';
import { tokensIn } from './state/walk.ts';

export interface Report {
  rules: string;
  instances: Record<string, InstanceReport>;
  messages: MessageReport[];
  findings: { code: string; text: string }[];
}

export interface InstanceReport {
  state: ScopeState | 'incident';
  correlationId: string;
  waiting: string[];
  visits: Record<string, number>;
  variables: Context;
  incidents: { code: string; element: string; text: string }[];
}

export interface MessageReport {
  name: string;
  id?: string;
  state: MessageState;
  reason?: Reason;
  to: string[];
  text: string;
}

export const stateOf = (instance: Instance): InstanceReport['state'] =>
  instance.extras?.incidents?.size ? 'incident' : instance.state;

export function waitingIn(instance: Instance): string[] {
  if (!instance.first) return [];
  const resting = tokensIn(instance).filter(({ phase }) => phase === 'resting' || phase === 'choosing');
  return Array.from(resting, ({ node }) => node.id);
}

/** `ended` says whether the run is over, so that what is still held has been left held. */
export function reportOf(run: Run, { ended }: { ended: boolean }): Report {
  const messages = run.messages.map((message) => reportMessage(run, message));
  return { rules: run.rules.id, instances: reportInstances(run), messages, findings: findingsOf(run, ended) };
}

/** In order of creation. */
export function reportInstances(run: Run, only?: ReadonlySet<Instance>): Report['instances'] {
  const { log } = run;
  const visits = new Map<Instance, Map<string, number>>();
  for (let at = 0; at < log.length; at++) {
    const instance = log.instanceAt(at);
    if (!instance || only?.has(instance) === false) continue;
    const { kind, subject } = log.at(at);
    if (kind === 'instance-started') visits.set(instance, new Map());
    else if (kind === 'node-completed') {
      const counts = visits.get(instance)!;
      counts.set(subject.id, (counts.get(subject.id) ?? 0) + 1);
    }
  }
  const instances: Report['instances'] = {};
  for (const [instance, counts] of visits) instances[instance.name] = reportInstance(run, instance, counts);
  return instances;
}

function reportInstance(run: Run, instance: Instance, visits: Map<string, number>): InstanceReport {
  return {
    state: stateOf(instance),
    correlationId: correlationIdOf(instance),
    waiting: waitingIn(instance),
    visits: Object.fromEntries(visits),
    variables: instance.variables,
    incidents: Array.from(instance.extras?.incidents?.values() ?? [], ({ code, node, text }) => ({
      code,
      element: node.id,
      text: `${text} (${sourceOf(run, node)})`,
    })),
  };
}

function sourceOf({ project }: Run, { id, process }: Node): string {
  const line = project.diagrams.find(({ file }) => file === process.file)?.lines.get(id);
  return line ? `${process.file}:${line}` : process.file;
}

export function reportMessage(run: Run, message: Message): MessageReport {
  const outcome = presentOutcome(run, message);
  const { id } = message.envelope;
  return {
    name: message.channel.name,
    ...(id !== undefined && { id }),
    state: outcome.state,
    ...(outcome.reason && { reason: outcome.reason }),
    to: addressesOf(message),
    text: messageText(run, message, outcome),
  };
}

/** `Orders#1/pay` for each element that took the message. */
export const addressesOf = (message: Message): string[] =>
  Array.from(itemsOf(message.receivers), ({ instance, port }) => `${instance.name}/${port.node.id}`);

export function findingsOf(run: Run, ended: boolean): Report['findings'] {
  const held = ended && run.heldCount ? run.messages.filter(({ state }) => state === 'held') : [];
  const counts = new Map(run.findings.counts).set('left-held', held.length);
  return [
    ...run.findings.kept.map(({ code, text }) => ({ code, text })),
    ...held.slice(0, FINDINGS_PER_CODE).map((one) => ({ code: 'left-held', text: `${nameOf(one)} is still held.` })),
    ...[...counts]
      .filter(([, count]) => count > FINDINGS_PER_CODE)
      .map(([code, count]) => ({ code, text: `And ${count - FINDINGS_PER_CODE} more of this kind.` })),
  ];
}
