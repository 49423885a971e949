// Times as logs and spreadsheets write them. Without an offset they are in UTC.
import { InputError } from '../../../input-error.ts';
import type { Mapping } from '../steps.ts';

export type DateOrder = NonNullable<Mapping['dates']>;

const MONTH_NAMES = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];
const DATE = String.raw`(?:[a-z]{3,9},? (?=\d\d? [a-z]|[a-z]))?(\d{1,4}|[a-z]{3,9})([-/.]|\.? )(\d\d?|[a-z]{3,9})(?:[-/.]|[.,]? )(\d{1,4})`;
const CLOCK = String.raw`(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?\s?([ap]m)?\s?(?:z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?`;
const WRITTEN = new RegExp(String.raw`^${DATE}(?:(?:t|,?\s+)${CLOCK})?$`, 'i');
const DAY = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function monthOf(text: string): number {
  return Number(text) || MONTH_NAMES.findIndex((name) => name.startsWith(text.toLowerCase())) + 1;
}

function dayOf(year: string, month: string, day: string): number {
  const [monthIndex, date] = [monthOf(month) - 1, Number(day)];
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900);
  const time = Date.UTC(fullYear, monthIndex, date);
  const exists = monthIndex >= 0 && monthIndex < 12 && date >= 1 && time < Date.UTC(fullYear, monthIndex + 1);
  return exists && year.length % 2 === 0 && fullYear > 99 ? time : NaN;
}

function timeOfDay([hour = '0', minute = '0', second = '0', fraction = '', half, sign, ...zone]: (
  | string
  | undefined
)[]): number {
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) return NaN;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (Number(zone[0] ?? 0) * 60 + Number(zone[1] ?? 0));
  return (
    ((hours * 60 + Number(minute) - offset) * 60 + Number(second)) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3))
  );
}

/** Milliseconds since 1970, or `NaN`. `order` matters only for such as 01/02/2025. */
export function readDate(text: string, order: DateOrder): number {
  const [, first, separator, second = '', third = '', ...clock] = WRITTEN.exec(text) ?? [];
  if (!first) return NaN;
  if (/^\d{4}$/.test(first)) return dayOf(first, second, third) + timeOfDay(clock);
  const isDayFirst = /^\d/.test(first) && (order === 'day-first' || separator!.startsWith('.') || /^\D/.test(second));
  return (isDayFirst ? dayOf(third, second, first) : dayOf(third, first, second)) + timeOfDay(clock);
}

/** A date, or a count: of seconds or milliseconds since 1970, or of a spreadsheet's days. Their sizes tell them apart. */
export function readTime(text: string, order: DateOrder): number {
  const [, whole] = /^(\d+)(?:[.,]\d+)?$/.exec(text) ?? [];
  if (!whole) return readDate(text, order);
  const count = Number(text.replace(',', '.'));
  if (whole.length === 5) return SPREADSHEET_EPOCH + Math.round(count * (DAY / 1000)) * 1000;
  return Math.round(count * ({ 10: 1000, 13: 1, 16: 1e-3, 19: 1e-6 }[whole.length] ?? NaN));
}

export interface Cell {
  line: number;
  text: string;
}

/** What the dates themselves show, such as by a 13th. Where they do not, and it matters, that is an `InputError`. */
export function dateOrderOf(file: string, cells: Iterable<Cell>): DateOrder {
  let doubtful: Cell | undefined;
  for (const cell of cells) {
    if (!/^\d\d?[-/ ]\d/.test(cell.text)) continue;
    const [dayFirst, monthFirst] = [readDate(cell.text, 'day-first'), readDate(cell.text, 'month-first')];
    if (Number.isNaN(dayFirst) !== Number.isNaN(monthFirst))
      return Number.isNaN(dayFirst) ? 'month-first' : 'day-first';
    if (!Object.is(dayFirst, monthFirst)) doubtful ??= cell;
  }
  if (!doubtful) return 'day-first';
  const reason = `"${doubtful.text}" can have the day or the month first; set dates to day-first or month-first`;
  throw new InputError(reason, { file, line: doubtful.line });
}
