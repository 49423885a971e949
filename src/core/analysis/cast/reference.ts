import type { Flow } from '../../engine/model/node.ts';
import type { Message } from '../../engine/routing/message.ts';
import type { Run } from '../../engine/state/run.ts';
import type { Instance } from '../../engine/state/scope.ts';

/** Who something is, whatever number a run gives it. */
interface Role {
  /** Shared with the repeats of a message, and with an instance that is started a second time. */
  readonly part: number;
  /** Unique within a run; the first to play a part has that as its id. */
  readonly id: number;
  /** The step that set it going. */
  readonly origin: string;
  /** Of its sending or start, in the event log. */
  readonly position: number;
}

export interface MessageRole extends Role {
  readonly message: Message;
  /** The step, or the element of an instance, that sent it. */
  readonly source: number;
  readonly receivers: InstanceRole[];
  /** Of its latest routing, in the event log. */
  routed: number;
  /** When it first arrived, the instance that it was meant for had left an event-based gateway by another branch. */
  overtaken: boolean;
}

export interface InstanceRole extends Role {
  readonly instance: Instance;
  readonly starter: MessageRole | undefined;
  /** The branches of event-based gateways that it has taken. */
  readonly branches: Flow[];
}

/** The origin of what a start timer sets going. */
export const BY_TIMER = 'timer';

/** The run that others are measured against, and the names that they share with it. */
export class Reference {
  /** By id. */
  readonly messages = new Map<number, MessageRole>();
  readonly instances = new Map<number, InstanceRole>();
  readonly bySource = new Map<number, MessageRole[]>();
  /** `<instance id> <node index>` of each element that an instance has got past. */
  readonly passed = new Set<string>();
  private readonly numbers = new Map<string, number>();

  /** A name made of other names would grow with each message of a long exchange. */
  numberOf(name: string): number {
    return this.numbers.getOrInsert(name, this.numbers.size);
  }

  include({
    run,
    messages,
    instances,
  }: {
    run: Run;
    messages: MessageRole[];
    instances: Map<Instance, InstanceRole>;
  }): void {
    for (const { kind, subject, instance } of run.log.since(0)) {
      if (kind === 'node-completed' || kind === 'node-cancelled')
        this.passed.add(`${instances.get(instance!)!.id} ${subject.index}`);
    }
    for (const role of instances.values()) this.instances.set(role.id, role);
    for (const role of messages) {
      this.messages.set(role.id, role);
      this.bySource.getOrInsertComputed(role.source, () => []).push(role);
    }
  }
}

/** The first branch of an event-based gateway that the instance did not take in the scenario's own order. */
export function otherBranchOf({ branches, part }: InstanceRole, own: Reference): Flow | undefined {
  const meant = Map.groupBy(own.instances.get(part)?.branches ?? [], ({ source }) => source);
  return branches.find((flow) => (meant.get(flow.source)?.shift() ?? flow) !== flow);
}
