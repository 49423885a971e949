import { evaluate, FeelDate, FeelDateTime, FeelDuration, FeelTime } from '@bpmn-io/feelin';
import { parseDate, parseDateTime, parseTime, duration as parseDuration } from '@bpmn-io/feelin';
import { exactDouble, isNumeric } from '../../values/exact-number.ts';
import { Moment } from '../../values/moment.ts';
import { isContext, isList, type Value } from '../../values/value.ts';
import { spend, weigh } from '../budget.ts';
import { describeValue } from '../describe.ts';
import { ExpressionError } from '../expression.ts';

/** feelin parses its text on every call. */
const CALL_COST = 1000;

const MOMENTS = {
  date: { type: FeelDate, parse: parseDate },
  time: { type: FeelTime, parse: parseTime },
  'date and time': { type: FeelDateTime, parse: parseDateTime },
  duration: { type: FeelDuration, parse: parseDuration },
};
const MOMENT_KINDS = Object.keys(MOMENTS) as Moment['kind'][];

function toFeelin(value: Value, what: string): unknown {
  if (value instanceof Moment) return MOMENTS[value.kind].parse(value.text);
  if (isList(value)) return value.map((item) => toFeelin(item, what));
  if (isContext(value)) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, toFeelin(v, what)]));
  if (!isNumeric(value)) return value;
  const double = exactDouble(value);
  if (double === undefined) throw new ExpressionError(`${what} works in doubles, and would round ${String(value)}`);
  return double;
}

function fromFeelin(value: unknown, what: string): Value {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map((item) => fromFeelin(item, what));
  const kind = MOMENT_KINDS.find((candidate) => value instanceof MOMENTS[candidate].type);
  if (kind) return new Moment(kind, (value as FeelDate).toString());
  if (Object.getPrototypeOf(value) !== Object.prototype) throw new ExpressionError(`${what} has no result`);
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, fromFeelin(entry, what)]));
}

/** `text` is our own, and names the operands `v0`, `v1`…: feelin never sees a user's text or variables. */
function run(text: string, operands: readonly Value[], what: string): Value {
  spend(CALL_COST);
  const context = Object.fromEntries(weigh(operands).map((value, index) => [`v${index}`, toFeelin(value, what)]));
  let result;
  try {
    result = evaluate(text, context).value;
  } catch {
    return null;
  }
  return fromFeelin(result, what);
}

/** FEEL answers null when it cannot use the operands. Unless one of them is null too, that is a fault to report. */
export function askFeelin(text: string, operands: readonly Value[], what: string): Value {
  const result = run(text, operands, what);
  if (result !== null || operands.includes(null)) return result;
  throw new ExpressionError(`${what} cannot use ${operands.map(describeValue).join(' and ')}`);
}

export const propertyOfMoment = (moment: Moment, name: string): Value =>
  /^(?:year|month|day|hour|minute|second)s?$|^(?:weekday|timezone|time offset)$/.test(name)
    ? run(`v0.${name}`, [moment], name)
    : null;
