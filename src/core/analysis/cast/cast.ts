// Runs number their instances and messages by order. To compare runs, each is known by what caused it instead.
import { Arrival } from '../../engine/commands/send.ts';
import { carriedBy, receiversOf } from '../../engine/routing/matcher.ts';
import type { Message, Sender } from '../../engine/routing/message.ts';
import type { Run } from '../../engine/state/run.ts';
import { type Instance, Iteration, type Scope } from '../../engine/state/scope.ts';
import type { Place } from '../../scenario/playback.ts';
import { BY_TIMER, type InstanceRole, type MessageRole, otherBranchOf, type Reference } from './reference.ts';

/** Follows one run's event log. */
export class Cast {
  readonly run: Run;
  /** In the order sent. */
  readonly messages: MessageRole[] = [];
  readonly instances = new Map<Instance, InstanceRole>();
  private readonly names: Reference;
  /** Without one, this run is to be the reference. */
  private readonly reference: Reference | undefined;
  private readonly counts = new Map<string | number, number>();
  private readonly delayed = new Map<Arrival, string>();
  private readonly sendings = new Map<Sender, MessageRole[]>();
  private read = 0;

  constructor(run: Run, reference: Reference, relation: 'is' | 'follows') {
    this.run = run;
    this.names = reference;
    this.reference = relation === 'follows' ? reference : undefined;
  }

  roleOf(instance: Instance): InstanceRole {
    return this.instances.get(instance)!;
  }

  instanceWith(id: number): Instance | undefined {
    return this.instances.values().find((role) => role.id === id)?.instance;
  }

  /** For `reportScenario`. */
  watcher(nameOf = ({ share }: Place): string => String(share)): (place: Place) => void {
    let last: Place | undefined;
    return (place) => {
      this.catchUp(place === last || place.index < 0 ? undefined : nameOf(place));
      last = place;
    };
  }

  /** Call it after each move, and with the step's name after each command. */
  catchUp(step?: string): void {
    const { log, clock } = this.run;
    const origin = step ?? this.arrived();
    const isQuiet = this.read === log.length;
    for (; this.read < log.length; this.read++) {
      if (log.kindAt(this.read) === 'node-completed') continue;
      const { kind, subject, instance, position } = log.at(this.read);
      if (kind === 'instance-started') this.castInstance(instance!, origin, position);
      else if (kind === 'message-sent') this.castMessage(subject, origin, position);
      else if (kind === 'message-stalled') this.noteRouting(subject.message, position);
      else if (kind === 'message-closed' || kind === 'message-received') {
        const role = this.noteRouting(subject, position);
        if (instance) role.receivers.push(this.roleOf(instance));
      } else if (kind === 'flow-taken' && subject.source.element.type === 'eventBasedGateway') {
        this.roleOf(instance!).branches.push(subject);
      }
    }
    // A delayed message leaves no trace in the log until it arrives.
    if (step === undefined || !isQuiet) return;
    for (const alarm of clock.alarms.items) if (alarm instanceof Arrival) this.delayed.getOrInsert(alarm, step);
  }

  private noteRouting({ number }: Message, position: number): MessageRole {
    const role = this.messages[number - 1]!;
    const meant = role.routed === role.position ? this.reference?.messages.get(role.part)?.receivers : undefined;
    role.overtaken ||= !!meant?.some(({ id }) => {
      const instance = this.instanceWith(id);
      return instance && otherBranchOf(this.roleOf(instance), this.names);
    });
    role.routed = position;
    return role;
  }

  /** The step whose delayed message has just arrived. */
  private arrived(): string | undefined {
    for (const [alarm, step] of this.delayed) {
      if (alarm.due > this.run.clock.now || this.run.clock.alarms.items.includes(alarm)) continue;
      this.delayed.delete(alarm);
      return step;
    }
    return undefined;
  }

  private castMessage(message: Message, step: string | undefined, position: number): void {
    const { part, source, origin } = this.identify(message, step);
    const role = {
      message,
      part,
      id: this.idFor(part),
      source,
      origin,
      position,
      routed: position,
      receivers: [],
      overtaken: false,
    };
    this.messages.push(role);
    if (message.envelope.sender) this.sendings.getOrInsertComputed(message.envelope.sender, () => []).push(role);
  }

  private identify(message: Message, step: string | undefined): Pick<MessageRole, 'part' | 'source' | 'origin'> {
    const { sender, processes } = message.envelope;
    if (!sender) {
      const part = this.names.numberOf(`send ${step} ${processes?.[0]}`);
      return { part, source: part, origin: step! };
    }
    // Only the copies and repeats of one sending share their sender.
    const copies = this.sendings.get(sender);
    const original = copies?.find((copy) => copy.message.envelope.processes?.[0] === processes?.[0]);
    if (original) return original;

    const { id, origin } = this.roleOf(sender.scope.instance);
    const source = this.names.numberOf(`${id} ${sender.node.index} ${message.channel.name} ${processes?.[0]}`);
    // An element that sends several messages may send them in another order.
    const values = receiversOf(message).flatMap((port) => carriedBy(this.run, port, message, 'all'));
    const part = this.nth(`${source} ${iterationsOf(sender.scope)} ${values.map(({ text }) => text).join()}`);
    const [only, second] = this.reference?.bySource.get(source) ?? [];
    return { part: only && !second && !this.counts.has(only.part) ? only.part : part, source, origin };
  }

  private castInstance(instance: Instance, step: string | undefined, position: number): void {
    const { opener, processId } = instance;
    const starter = opener ? undefined : this.starterOf(instance, position);
    const caller = opener && this.roleOf(opener.scope.instance);
    const origin = (starter ?? caller)?.origin ?? step ?? BY_TIMER;
    let part: number;
    if (caller) part = this.nth(`call ${caller.id} ${opener.node.index} ${iterationsOf(opener.scope)}`);
    else if (starter) part = this.partStartedBy(starter, processId);
    else part = this.nth(`start ${origin} ${processId}`);
    this.instances.set(instance, { instance, part, id: this.idFor(part), origin, position, starter, branches: [] });
  }

  private starterOf(instance: Instance, position: number): MessageRole | undefined {
    const receipt = this.run.log.since(position).find((event) => event.kind === 'message-received');
    return receipt?.instance === instance ? this.messages[receipt.subject.number - 1] : undefined;
  }

  /** Where either of two messages may start the instance, it is the same instance whichever comes first. */
  private partStartedBy({ part }: MessageRole, processId: string): number {
    const own = this.names.numberOf(`by ${part} ${processId}`);
    if (this.reference?.instances.has(own)) return own;
    const reached = this.reference?.messages.get(part)?.receivers;
    return reached?.find(({ instance }) => instance.processId === processId)?.part ?? own;
  }

  private count(key: string | number): number {
    const earlier = this.counts.get(key) ?? 0;
    this.counts.set(key, earlier + 1);
    return earlier;
  }

  private nth(name: string): number {
    return this.names.numberOf(`${name} #${this.count(name)}`);
  }

  private idFor(part: number): number {
    const earlier = this.count(part);
    return earlier ? this.names.numberOf(`again ${part} ${earlier}`) : part;
  }
}

function iterationsOf(scope: Scope | undefined): string {
  if (!scope?.parent) return '';
  const isOneOfMany = scope instanceof Iteration && scope.opener!.node.element.loop?.kind === 'multiInstance';
  return iterationsOf(scope.parent) + (isOneOfMany ? `[${scope.loopCounter}]` : '');
}
