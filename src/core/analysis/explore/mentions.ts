// A step names instances and messages as the scenario's own order numbers them. In another order it needs other names.
import { correlationIdOf } from '../../engine/routing/correlation-id.ts';
import type { CommandStep } from '../../scenario/scenario.ts';
import { type Context, entryOf, isContext, isList, type Value } from '../../values/value.ts';
import type { Cast } from '../cast/cast.ts';

type Command = CommandStep['command'];

export interface Mention {
  readonly text: string;
  /** The step that set going what is mentioned. */
  readonly origin: string;
  /** `undefined` while that does not exist yet. */
  textIn(cast: Cast): string | undefined;
}

export function mapScalars(value: Value, change: (scalar: Value) => Value): Value {
  if (isList(value)) return value.map((item) => mapScalars(item, change));
  if (!isContext(value)) return change(value);
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, mapScalars(entry, change)]));
}

/** Longest first, so that a text is not taken for another that it contains. */
export const anyOf = (texts: Iterable<string>): string =>
  [...texts]
    .sort((a, b) => b.length - a.length)
    .map((text) => RegExp.escape(text))
    .join('|');

/** Every name, correlation ID and generated mail id of the run. */
export function mentionsOf(own: Cast): Mention[] {
  const instances = own.instances.values().flatMap(({ instance, id, origin }): Mention[] => [
    { text: instance.name, origin, textIn: (cast) => cast.instanceWith(id)?.name },
    {
      text: correlationIdOf(instance),
      origin,
      textIn: (cast) => [cast.instanceWith(id)].map((one) => one && correlationIdOf(one))[0],
    },
  ]);
  const mails = own.messages.flatMap(({ id, origin }): Mention[] => {
    const textIn = (cast: Cast): string | undefined => {
      const { payload, envelope } = cast.messages.find((role) => role.id === id)?.message ?? {};
      const mailId =
        envelope?.sender && envelope.format === 'email' && isContext(payload) && entryOf(payload, 'messageId');
      return typeof mailId === 'string' ? mailId : undefined;
    };
    const text = textIn(own);
    return text?.endsWith('@simulation.invalid') ? [{ text, origin, textIn }] : [];
  });
  return [...instances, ...mails];
}

/** Gives a step's command for any run; `undefined` while something that it names does not exist. */
export class Retargeting {
  readonly origins: string[];
  private readonly command: Command;
  private readonly mentions: Map<string, Mention>;
  private readonly pattern: RegExp;
  private readonly picked: number | undefined;

  constructor(command: Command, own: Cast, all: readonly Mention[]) {
    const text = JSON.stringify(command).toLowerCase();
    const isIn = (mention: Mention): boolean => text.includes(mention.text.toLowerCase());
    const candidates = new Map(all.filter(isIn).map((mention) => [mention.text.toLowerCase(), mention]));
    // `Sales#1` is not in `Sales#12`, but an ID may touch any text.
    this.pattern = new RegExp(String.raw`(?:${anyOf(candidates.keys())})(?!(?<=#\d+)\d)`, 'gi');
    const found = candidates.size ? (text.match(this.pattern) ?? []) : [];
    this.mentions = new Map(found.map((key) => [key, candidates.get(key)!]));
    const picked = command.kind === 'pick' ? own.messages[command.message - 1] : undefined;
    this.command = command;
    this.picked = picked?.id;
    this.origins = [...this.mentions.values(), ...(picked ? [picked] : [])].map(({ origin }) => origin);
  }

  commandIn(cast: Cast): Command | undefined {
    let { command } = this;
    if (command.kind === 'pick') {
      command = { ...command, message: cast.messages.findIndex(({ id }) => id === this.picked) + 1 };
    }
    if (!this.mentions.size) return command;
    if (this.mentions.values().some((mention) => mention.textIn(cast) === undefined)) return undefined;
    const rename = (text: string): string => this.mentions.get(text.toLowerCase())?.textIn(cast) ?? text;
    const change = (scalar: Value): Value =>
      typeof scalar === 'string' ? scalar.replace(this.pattern, rename) : scalar;
    return mapScalars(command as unknown as Context, change) as unknown as Command;
  }
}
