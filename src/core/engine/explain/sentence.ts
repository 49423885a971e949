// Sentences as plain data, so that the app can link and style what a report prints.
import { formatInstant } from '../../values/time.ts';
import { formatCount } from '../../wording.ts';
import type { Node } from '../model/node.ts';
import type { KeyValue } from '../routing/key-table.ts';
import type { Attempt, Message } from '../routing/message.ts';
import type { Instance } from '../state/scope.ts';

export type Term =
  | { as: 'name' | 'code' | 'instance'; text: string }
  | { as: 'message'; text: string; number: number }
  | { as: 'time'; text: string; time: number };
export type Sentence = readonly (string | Term)[];
/** A message within a sentence: by name, unless it is the one that is being explained. */
export type Subject = Term | 'it';
type Part = string | Term | Sentence;

/** An element that receives a message. A start event has no instance before it has fired. */
export type Place = Attempt['candidates'][number];

export function say(texts: TemplateStringsArray, ...parts: Part[]): Sentence {
  let sentence: Sentence = [texts[0]!];
  for (const [at, part] of parts.entries()) sentence = sentence.concat(part, texts[at + 1]!);
  return sentence;
}

export const plain = (sentence: Sentence): string =>
  sentence.map((part) => (typeof part === 'string' ? part : part.text)).join('');

export const named = (text: string): Term => ({ as: 'name', text });
export const code = (text: string | KeyValue): Term => ({ as: 'code', text: text.toString() });
export const instanceTerm = ({ name }: Instance): Term => ({ as: 'instance', text: name });
export const nodeTerm = ({ label }: Node): Term => named(label);
export const timeTerm = (time: number): Term => ({ as: 'time', text: formatInstant(time), time });
export const messageTerm = ({ number, channel }: Message): Term => ({
  as: 'message',
  text: `${channel.name} #${number}`,
  number,
});

export const placeTerms = ({ instance, port }: Place): Sentence =>
  say`${instance ? instanceTerm(instance) : ['a new ', named(port.processId)]} at ${nodeTerm(port.node)}`;

const MOST_LISTED = 5;

/** "a, b and c", or with more than a few: "a, b, … and 12 more". `count` is for items that are the first of many. */
export function listOf<Item>(items: readonly Item[], partOf: (item: Item) => Part, count = items.length): Sentence {
  const parts = items.slice(0, MOST_LISTED).map(partOf);
  if (count > parts.length) parts.push(`${formatCount(count - parts.length)} more`);
  return parts.flatMap((part, at) => say`${at === 0 ? '' : at === parts.length - 1 ? ' and ' : ', '}${part}`);
}
