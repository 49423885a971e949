// Values with placeholders such as `{{n}}` in their texts.
import { InputError } from '../../input-error.ts';
import { numberFromText } from '../../values/exact-number.ts';
import { formatInstant } from '../../values/time.ts';
import { isContext, isList, setEntry, type Value } from '../../values/value.ts';
import { type Dice, diceFor, shareOf } from './random.ts';

/** Gives the value for round `n`, sent at `time`. */
export type Template = (n: number, time: number) => Value;

const PLACEHOLDER = /\{\{([^{}]*)\}\}/;
const KNOWN = '{{n}}, {{n in 6 digits}}, {{1 to 99}}, {{one of EUR, USD}}, {{uuid}} and {{time}}';
const NUMBER = String.raw`-?\d{1,9}(?:\.\d{1,6})?`;
const RANGE = new RegExp(`^(${NUMBER}) to (${NUMBER})$`);

function between(least: string, most: string, dice: Dice): Template {
  const decimals = Math.max(...[least, most].map((bound) => bound.split('.')[1]?.length ?? 0));
  const scale = 10 ** decimals;
  const [from, to] = [least, most].map((bound) => Math.round(Number(bound) * scale)) as [number, number];
  if (from > to) throw new InputError(`in {{${least} to ${most}}} the smaller number must come first`);
  return (n) => (from + Math.floor(shareOf(dice(n)) * (to - from + 1))) / scale;
}

function uuids(seed: number, purpose: string): Template {
  const words = [0, 1, 2, 3].map((word) => diceFor(seed, purpose + word));
  return (n) => {
    const hex = words.map((dice) => dice(n).toString(16).padStart(8, '0')).join('');
    return [hex.slice(0, 8), hex.slice(8, 12), `4${hex.slice(13, 16)}`, `8${hex.slice(17, 20)}`, hex.slice(20)].join(
      '-',
    );
  };
}

/** The same words give the same value throughout a round. A `#label` after them makes it a draw of its own. */
function placeholder(written: string, seed: number): Template {
  const purpose = written.trim().replaceAll(/\s+/g, ' ');
  const words = purpose.replace(/ #\w+$/, '');
  const dice = diceFor(seed, purpose);
  if (words === 'n') return (n) => n;
  if (words === 'time') return (_, time) => formatInstant(time);
  if (words === 'uuid') return uuids(seed, purpose);
  const [, width] = /^n in (\d\d?) digits$/.exec(words) ?? [];
  if (width) return (n) => String(n).padStart(Number(width), '0');
  const [, least, most] = RANGE.exec(words) ?? [];
  if (least && most) return between(least, most, dice);
  if (!words.startsWith('one of ')) throw new InputError(`{{${written}}} is no placeholder; there are ${KNOWN}`);
  const choices = words.slice('one of '.length).split(',').map(choiceOf);
  return (n) => choices[Math.floor(shareOf(dice(n)) * choices.length)]!;
}

function choiceOf(written: string): Value {
  const text = written.trim();
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text) ? numberFromText(text) : text;
}

function textTemplate(text: string, seed: number): Template | undefined {
  const pieces = text.split(PLACEHOLDER);
  if (pieces.length === 1) return undefined;
  const parts = pieces.flatMap((piece, at) => (at % 2 ? [placeholder(piece, seed)] : piece ? [() => piece] : []));
  // Joined, because a string made by `+` keeps its pieces alive.
  return parts.length === 1 ? parts[0] : (n, time) => parts.map((part) => part(n, time) as string).join('');
}

/** `undefined` for a value without placeholders. What has none is shared by all rounds. */
export function templateOf(value: Value | undefined, seed: number): Template | undefined {
  if (typeof value === 'string') return textTemplate(value, seed);
  if (isList(value)) {
    const items = value.map((item) => templateOf(item, seed));
    if (!items.some(Boolean)) return undefined;
    return (n, time) => items.map((item, at) => (item ? item(n, time) : value[at]!));
  }
  if (!isContext(value)) return undefined;
  const varying = Object.entries(value).flatMap(([name, field]) => {
    const template = templateOf(field, seed);
    return template ? [{ name, template }] : [];
  });
  if (!varying.length) return undefined;
  return (n, time) => {
    const context = { ...value };
    for (const { name, template } of varying) setEntry(context, name, template(n, time));
    return context;
  };
}
