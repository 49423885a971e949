import type { Message } from '../../routing/message.ts';
import type { Channel } from '../../routing/port.ts';
import type { Run } from '../../state/run.ts';
import { partsOf } from '../alias-values.ts';
import { Chains } from './chains.ts';
import { type Allowance, COST_PER_LABEL, labelsOf } from './labels.ts';

/** Every message is under this label, and one that lacks a value of a key under the second. */
export const ANY = 'any';
export const UNREADABLE = 'unreadable';

/** The messages that some element waits for, by their key values and correlation IDs, under one version of the project. */
export class MessageIndex {
  private readonly run: Run;
  private readonly channels = new Map<Channel, Chains>();
  private indexed = 0;

  constructor(run: Run) {
    this.run = run;
  }

  /** True when it is up to date. */
  catchUp(allowance: Allowance): boolean {
    const { messages } = this.run;
    for (; this.indexed < messages.length; this.indexed++) {
      if (allowance.left-- <= 0) return false;
      const message = messages[this.indexed]!;
      if (message.channel.receivers.every((port) => port.starts)) continue;
      const labels = this.labelsOf(message);
      const chains = this.channels.getOrInsertComputed(message.channel, () => new Chains());
      for (const label of labels) chains.add(label, this.indexed);
      // XML is parsed again for this.
      const { payload } = message;
      allowance.left -= COST_PER_LABEL * labels.size + (typeof payload === 'string' ? 10 * payload.length : 0);
    }
    return true;
  }

  find(channel: Channel, label: string): Message[] {
    return (this.channels.get(channel)?.find(label) ?? []).map((at) => this.run.messages[at]!);
  }

  private labelsOf(message: Message): Set<string> {
    const labels = new Set([ANY, ...(message.envelope.correlationIds ?? [])]);
    const ports = message.channel.receivers.filter((port) => !port.starts);
    for (const reader of new Set(ports.flatMap(({ uses }) => uses.map(({ aliases }) => aliases)))) {
      const { whole = UNREADABLE, single } = labelsOf(partsOf(this.run, reader, message));
      for (const label of [whole, ...single]) labels.add(label);
    }
    return labels;
  }
}
