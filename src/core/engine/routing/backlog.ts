import type { Message } from './message.ts';
import type { Channel } from './port.ts';

/** Held messages, oldest first. One that is no longer held is dropped when a search comes across it. */
export class Backlog {
  private messages: Message[];
  private head = 0;
  /** The number of the newest that has been routed since an owner ended. */
  orphaned = 0;
  /** Of every message that it has had. */
  channels: readonly Channel[];

  constructor(...messages: Message[]) {
    this.messages = messages;
    this.channels = messages.map(({ channel }) => channel);
  }

  /** It may count some that are no longer held. */
  get size(): number {
    this.skipGone();
    return this.messages.length - this.head;
  }

  add(message: Message): void {
    const { messages } = this;
    if (!this.channels.includes(message.channel)) this.channels = [...this.channels, message.channel];
    let at = messages.length;
    while (at > this.head && messages[at - 1]!.number > message.number) at--;
    if (at === messages.length && messages[at - 1] !== message) messages.push(message);
    else if (messages[at - 1] !== message) messages.splice(at, 0, message);
  }

  find(wanted: (message: Message) => boolean, from = 0): Message | undefined {
    const { messages } = this;
    this.skipGone();
    for (let at = Math.max(from, this.head); at < messages.length; at++) {
      const message = messages[at]!;
      if (message.state === 'held' && wanted(message)) return message;
    }
    return undefined;
  }

  /** The oldest that is newer than the message with this number. */
  after(number: number): Message | undefined {
    let [low, high] = [this.head, this.messages.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.messages[middle]!.number <= number) low = middle + 1;
      else high = middle;
    }
    return this.find(() => true, low);
  }

  private skipGone(): void {
    const { messages } = this;
    while (this.head < messages.length && messages[this.head]!.state !== 'held') this.head++;
  }

  all(): readonly Message[] {
    this.messages = this.messages.filter((message) => message.state === 'held');
    this.head = 0;
    return this.messages;
  }
}
