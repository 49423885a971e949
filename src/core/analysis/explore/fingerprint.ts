// Two orders that have come to the same state have the same future, so only one is followed.
import { Arrival } from '../../engine/commands/send.ts';
import { readyTokens } from '../../engine/execution/agenda.ts';
import { ConditionWatch } from '../../engine/execution/condition-watch.ts';
import { StartTimer } from '../../engine/execution/starts.ts';
import { Timer } from '../../engine/execution/timers.ts';
import { hashOf } from '../../engine/routing/correlation-id.ts';
import { holdingsOf } from '../../engine/routing/key-table.ts';
import { Wait } from '../../engine/routing/wait.ts';
import { itemsOf } from '../../engine/state/few.ts';
import { Iteration, type Scope } from '../../engine/state/scope.ts';
import { type Host, subscriptionsOf } from '../../engine/state/subscription.ts';
import type { Progress, Token } from '../../engine/state/token.ts';
import type { MessageRole } from '../cast/reference.ts';
import { laneOf, type Trial } from './trial.ts';

/** 53 bits of a hash: among a million states, two share one by a chance of 1 in 18,000. */
export function fingerprintOf(trial: Trial, numbersMatter: boolean): number {
  const text = new StateText(trial, numbersMatter).toString();
  let other = 0x81_1c_9d_c5;
  for (let at = 0; at < text.length; at++) other = Math.imul(other ^ text.charCodeAt(at), 0x01_00_01_93);
  return (hashOf(text, 1) >>> 0) * 2 ** 21 + (other >>> 11);
}

/** All that decides what can still happen and how it is judged, and nothing of the order that led there. */
class StateText {
  private readonly trial: Trial;
  private readonly numbersMatter: boolean;
  private readonly ready: Token[];
  private readonly waits: { wait: Wait; name: string }[] = [];

  constructor(trial: Trial, numbersMatter: boolean) {
    this.trial = trial;
    this.numbersMatter = numbersMatter;
    this.ready = readyTokens(trial.run);
  }

  toString(): string {
    const { run, cast, steps, done, mishap } = this.trial;
    let text = `${run.clock.now} ${run.clock.horizon} ${mishap?.kind} `;
    for (const step of steps) text += done.has(step) ? 'x' : '-';
    for (const { instance, id, branches } of [...cast.instances.values()].sort(byId)) {
      text += `\n${id} ${this.numbersMatter ? instance.number : ''} ${branches.map(({ index }) => index).join()}`;
      text += this.scope(instance);
    }
    for (const role of cast.messages.toSorted(byId)) text += this.message(role);
    // Held messages are tried oldest first.
    for (const { message, id } of cast.messages)
      if (message.state === 'held' || message.state === 'pending') text += ` ${id}`;
    const alarms = run.clock.alarms.items.flatMap((alarm) => {
      if (alarm instanceof Arrival) return `${alarm.due} ${alarm.channel.name} ${JSON.stringify(alarm.letter)}`;
      return alarm instanceof StartTimer ? `${alarm.due} ${alarm.node.process.id} ${alarm.node.id}` : [];
    });
    return `${text}\n${alarms.sort().join()}\n${this.waitOrder()}`;
  }

  /** The older of two waits is served first. */
  private waitOrder(): string {
    const acrossInstances = this.trial.run.rules.severalMatches === 'oldest-per-process';
    const rivals = Map.groupBy(this.waits, ({ wait: { port, scope } }) => {
      const within = acrossInstances ? '' : this.trial.cast.roleOf(laneOf(scope)).id;
      return `${within} ${port.channel.name}`;
    });
    const inOrder = rivals
      .values()
      .map((some) => some.sort((a, b) => a.wait.order - b.wait.order).map(({ name }) => name));
    return [...inOrder].join(';');
  }

  private message({ message, id, receivers, overtaken }: MessageRole): string {
    const { run } = this.trial;
    const { state, envelope, hold, payload } = message;
    const text = `\n${id} ${state} ${overtaken} ${message.outcome.reason === 'several-matches'} ${receivers
      .map((role) => role.id)
      .sort((a, b) => a - b)
      .join()}`;
    const sent = envelope.ttl === undefined ? '' : run.log.timeAt(message.position);
    if (state !== 'held' && state !== 'pending' && state !== 'ambiguous')
      return envelope.id === undefined ? text : `${text} ${sent}`;
    let content = '';
    if (envelope.sender) {
      content =
        JSON.stringify([payload, envelope.headers, envelope.correlationIds]) + this.nameOf(envelope.sender.scope);
      for (let at: Scope | undefined = envelope.sender.scope; at; at = at.parent) content += this.partners(at);
    }
    return `${text} ${sent} ${hold?.queued} ${run.unrouted.items.includes(message)} ${content}`;
  }

  private scope(scope: Scope): string {
    const { extras, state, variables } = scope;
    let text = `(${state} ${scope instanceof Iteration ? scope.loopCounter : ''}`;
    for (const { value } of holdingsOf(scope)) text += ` ${value.table.key.id}=${value.text}`;
    // An ended instance's variables have no future. Those of an ended subprocess have, if it is compensated.
    if (state !== 'active' && !scope.parent) return `${text})`;
    for (const name of Object.keys(variables).sort()) text += ` ${name}:${JSON.stringify(variables[name])}`;
    text += this.subscriptions(scope);
    for (const token of scope.tokens()) text += this.token(token);
    if (!extras) return `${text})`;
    for (const [node, { served }] of extras.joins ?? [])
      if (served) text += ` j${node.index}:${Array.from(served, (flow) => flow?.index).join()}`;
    for (const { node, inner } of extras.compensable ?? []) text += ` c${node.index}${inner ? this.scope(inner) : ''}`;
    for (const { code, node } of extras.incidents?.values() ?? []) text += ` !${code}@${node.index}`;
    return `${text} ${[...(extras.firedStarts ?? [])].sort().join()} ${this.partners(scope)})`;
  }

  private token(token: Token): string {
    const { node, phase, flow, progress } = token;
    const lane = laneOf(token.scope);
    const turn = phase === 'ready' ? this.ready.filter(({ scope }) => laneOf(scope) === lane).indexOf(token) : '';
    let text = `[${node.index} ${phase}${turn} ${flow?.index} ${progress ? progressText(progress) : ''}${this.subscriptions(token)}`;
    for (const inner of itemsOf(token.inner)) text += inner.parent ? this.scope(inner) : this.nameOf(inner);
    return `${text}]`;
  }

  private subscriptions(host: Host): string {
    let text = '';
    for (const subscription of host.subscriptions ? subscriptionsOf(host) : []) {
      text += ` s${subscription.node.index}`;
      if (subscription instanceof Timer) text += `@${subscription.due}x${subscription.times}`;
      else if (subscription instanceof ConditionWatch) text += subscription.wasTrue ? '+' : '-';
      else if (subscription instanceof Wait) {
        text += `${subscription.port.channel.name}=${subscription.demands.map((demand) => demand?.text).join()}`;
        this.waits.push({ wait: subscription, name: String(this.waits.length) });
      }
    }
    return text;
  }

  private partners({ extras }: Scope): string {
    if (!extras?.ends) return '';
    const pairs = extras.ends.values().flatMap((end) =>
      end.partners
        .values()
        .flatMap(({ ends }) => ends)
        .map((partner) => `${end.conversation}>${this.nameOf(partner.scope)}${partner.conversation}`),
    );
    return [...pairs].sort().join();
  }

  private nameOf(scope: Scope): string {
    if (!scope.parent) return `#${this.trial.cast.roleOf(scope.instance).id}`;
    return `${this.nameOf(scope.parent)}/${scope.opener!.node.index}.${scope instanceof Iteration ? scope.loopCounter : ''}`;
  }
}

const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;

function progressText(progress: Progress): string {
  if (progress.kind === 'compensation') return progress.left.map(({ node }) => node.index).join();
  if (progress.kind === 'choice')
    return [progress.certain, progress.open].map((flows) => flows.map(({ index }) => index).join()).join(';');
  return JSON.stringify(
    progress.kind === 'received' ? [progress.received.payload, progress.received.headers] : progress,
  );
}
