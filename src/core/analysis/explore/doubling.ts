// The scenario once more, with other key values.
import type { Run } from '../../engine/state/run.ts';
import type { Scenario, Step } from '../../scenario/scenario.ts';
import { decimalOf, isNumeric, numberFromText } from '../../values/exact-number.ts';
import { type PropertyType, toPropertyValue } from '../../values/property-type.ts';
import { formatInstant, parseInstant } from '../../values/time.ts';
import type { Value } from '../../values/value.ts';
import { anyOf, mapScalars } from './mentions.ts';

const DAY = 86_400_000;
const DATA_FIELDS = ['payload', 'variables', 'headers', 'xml', 'email'];

interface Fresh {
  type: PropertyType;
  old: string;
  text: string;
}

/** `own` is the scenario's run, which knows the values that its keys had. */
export function doubleOf(scenario: Scenario, own: Run): Scenario {
  const fresh = freshValuesFor(own);
  const byText = new Map(fresh.map(({ old, text }) => [old, text]));
  // In XML and mail a value is a whole word, and not the 1 of `version="1.0"`.
  const within = new RegExp(String.raw`(?<![\p{L}\d.<\/\-])(?:${anyOf(byText.keys())})(?![\p{L}\d\-]|\.\d)`, 'gu');
  const change = (scalar: Value): Value => {
    if (scalar === null) return scalar;
    const text = fresh.find(({ type, old }) => toPropertyValue(scalar, type) === old)?.text;
    if (text !== undefined) return isNumeric(scalar) ? numberFromText(text) : text;
    return typeof scalar === 'string' && fresh.length ? scalar.replace(within, (old) => byText.get(old)!) : scalar;
  };
  const copyOf = (step: Step): Step => {
    if (step.kind !== 'command') return step;
    const fields = Object.entries(step.command).map(([name, value]: [string, Value | undefined]) => {
      if (value === undefined) return [name, value];
      return [
        name,
        name === 'id' ? secondId(value as string) : DATA_FIELDS.includes(name) ? mapScalars(value, change) : value,
      ];
    });
    return { ...step, command: Object.fromEntries(fields) as typeof step.command, after: step.after?.map(secondId) };
  };
  return { ...scenario, steps: scenario.steps.map(copyOf) };
}

const secondId = (id: string): string => `${id}-copy`;

function freshValuesFor({ switchboard }: Run): Fresh[] {
  const parts = switchboard.tables
    .values()
    .flatMap(({ values, properties }) =>
      values.values().flatMap((value) => value.parts.map((old, at) => ({ old, type: properties[at]!.type }))),
    )
    .filter(({ type }) => type !== 'boolean')
    .toArray();
  const taken = new Set(parts.map(({ old }) => old));
  const texts = new Map<string, string>();
  const unused = (old: string, type: PropertyType): string => {
    let text = old;
    for (let round = 1; taken.has(toPropertyValue(text, type) as string); round++) text = variantOf(old, type, round);
    taken.add(toPropertyValue(text, type) as string);
    return text;
  };
  return parts.map(({ old, type }) => ({ old, type, text: texts.getOrInsertComputed(old, () => unused(old, type)) }));
}

/** A number stays a number, also where it is read as text. */
function variantOf(old: string, type: PropertyType, round: number): string {
  if (type === 'time') return formatInstant(parseInstant(old) + round * DAY);
  if (type === 'double') return String((Math.abs(Number(old)) + 1000) * (round + 1));
  const isNumber = type !== 'string' || /^-?\d+(\.\d+)?$/.test(old);
  return isNumber
    ? decimalOf(old)
        .plus(round * 1000)
        .toString()
    : `${old}-${round + 1}`;
}
