import { InputError } from '../../input-error.ts';
import { isNumeric } from '../../values/exact-number.ts';
import { addDuration } from '../../values/time.ts';
import { formatCount } from '../../wording.ts';
import type { YamlNode, YamlSource } from '../yaml-source.ts';
import type { GenerateStep, ReplayStep, RoundStep } from './steps.ts';
import { DATE_ORDERS, DECIMAL_SIGNS, MOST_GENERATED, ORDERS } from './steps.ts';
import { templateOf } from './template.ts';

type Fields = Map<string, YamlNode>;

const SENDING = ['payload', 'xml', 'email', 'headers', 'id', 'delay', 'chance'];

export const ROUND_FIELDS = {
  start: ['variables', 'at', 'delay', 'chance'],
  send: [...SENDING, 'ttl'],
  signal: SENDING,
  complete: ['variables', 'delay', 'chance', 'optional'],
};

const TARGET = /^(name|time|id|correlationId|payload(\..+)?|headers\..+)$/s;

function oneOf<Word extends string>(
  source: YamlSource,
  fields: Fields,
  name: string,
  words: readonly Word[],
): Word | undefined {
  if (!fields.has(name)) return undefined;
  const word = source.text(fields.get(name), name) as Word;
  if (words.includes(word)) return word;
  throw source.fault(fields.get(name), `${name} is one of ${words.join(', ')}`);
}

/** The least and the most milliseconds. */
export function delaysOf(text: string, now: number): [number, number] {
  const [least = 0, most = least, more] = text.split(/\s+to\s+/).map((bound) => addDuration(now, bound) - now);
  if (least <= most && more === undefined) return [least, most];
  throw new InputError(`"${text}" is no range of durations, such as PT1M to PT2H`);
}

function chanceOf(source: YamlSource, node: YamlNode): number {
  const value = source.value(node);
  const chance = isNumeric(value) ? Number(value) : NaN;
  if (chance >= 0 && chance <= 1) return chance;
  throw source.fault(node, 'chance must be a number from 0 to 1');
}

type ReadCommand = (verb: keyof typeof ROUND_FIELDS, fields: Fields) => RoundStep['command'];

function parseRoundStep(source: YamlSource, node: YamlNode, readCommand: ReadCommand): RoundStep {
  const { verb, fields } = source.clause(node, 'generated step', ROUND_FIELDS);
  const given = <Field>(name: string, read: (field: YamlNode) => Field): Field | undefined =>
    fields.has(name) ? read(fields.get(name)) : undefined;
  for (const field of fields.values()) {
    const value = source.value(field);
    source.at(field, () => templateOf(value, 1));
  }
  return {
    command: readCommand(verb, new Map([...fields].filter(([name]) => name !== 'delay'))),
    delay: given('delay', (field) => source.checked(field, 'delay', (text) => delaysOf(text, 0))),
    chance: given('chance', (field) => chanceOf(source, field)),
    optional: given('optional', (field) => source.flag(field, 'optional')),
  };
}

export function parseGenerate(
  source: YamlSource,
  fields: Fields,
  readCommand: ReadCommand,
): Omit<GenerateStep, 'line'> {
  const subject = fields.get('generate');
  const whole = (name: string, least: number): number | undefined => {
    if (!fields.has(name)) return undefined;
    const text = source.text(fields.get(name), name);
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw source.fault(fields.get(name), `${name} must be a whole number from ${least}, of at most nine digits`);
  };
  const count = whole('generate', 1)!;
  const nodes = fields.has('each') ? source.items(fields.get('each'), 'each') : [];
  if (!nodes.length) throw source.fault(subject, 'a generate step needs "each", the steps of one round');
  if (count * nodes.length > MOST_GENERATED) {
    const [wanted, most] = [count * nodes.length, MOST_GENERATED].map(formatCount);
    throw source.fault(subject, `this would make ${wanted} steps, and the limit is ${most}`);
  }
  return {
    kind: 'generate',
    count,
    from: whole('from', 0),
    seed: whole('seed', 0),
    order: oneOf(source, fields, 'order', ORDERS),
    over: fields.has('over') ? source.checked(fields.get('over'), 'over', (text) => addDuration(0, text)) : undefined,
    each: nodes.map((node) => parseRoundStep(source, node, readCommand)),
  };
}

export function parseReplay(source: YamlSource, fields: Fields): Omit<ReplayStep, 'line'> {
  const table = <Entry>(
    name: string,
    read: (node: YamlNode, key: string) => Entry,
  ): Record<string, Entry> | undefined =>
    fields.has(name)
      ? Object.fromEntries(Array.from(source.fields(fields.get(name), name), ([key, node]) => [key, read(node, key)]))
      : undefined;
  return {
    kind: 'replay',
    log: source.text(fields.get('replay'), 'replay'),
    columns: table('columns', (node, target) => {
      if (TARGET.test(target)) return source.text(node, 'a column');
      const known = 'name, time, id, correlationId, payload, payload.<path> or headers.<name>';
      throw source.fault(node, `a column cannot give "${target}"; it can give ${known}`);
    }),
    message: fields.has('message') ? source.text(fields.get('message'), 'message') : undefined,
    names: table('names', (node) => (source.value(node) === null ? null : source.text(node, "a message's name"))),
    dates: oneOf(source, fields, 'dates', DATE_ORDERS),
    decimal: oneOf(source, fields, 'decimal', DECIMAL_SIGNS),
  };
}
