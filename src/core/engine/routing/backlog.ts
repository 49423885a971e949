import type { Message } from './message.ts';

/** Held messages, oldest first. One that is no longer held is dropped when a search comes across it. */
export class Backlog {
  private messages: Message[];
  private head = 0;

  constructor(...messages: Message[]) {
    this.messages = messages;
  }

  add(message: Message): void {
    const { messages } = this;
    let at = messages.length;
    while (at > this.head && messages[at - 1]!.number > message.number) at--;
    if (at === messages.length && messages[at - 1] !== message) messages.push(message);
    else if (messages[at - 1] !== message) messages.splice(at, 0, message);
  }

  find(wanted: (message: Message) => boolean): Message | undefined {
    const { messages } = this;
    while (this.head < messages.length && messages[this.head]!.state !== 'held') this.head++;
    for (let at = this.head; at < messages.length; at++) {
      const message = messages[at]!;
      if (message.state === 'held' && wanted(message)) return message;
    }
    return undefined;
  }

  all(): readonly Message[] {
    this.messages = this.messages.filter((message) => message.state === 'held');
    this.head = 0;
    return this.messages;
  }
}
