import { Temporal } from 'temporal-polyfill';
import { InputError } from '../input-error.ts';
import { counted } from '../wording.ts';

const ISO_DATE_TIME = /^(?:\d{4}|[+-]\d{6})-?\d\d-?\d\d(?:[T ]\d\d[\d:.,]*(Z|[+-][\d:]+)?(?:\[[\w/+-]+\])?)?$/i;
const LAST_INSTANT = 8.64e15;

/** An ISO 8601 date-time or date, in UTC where it has no offset; `undefined` for any other text. */
export function readInstant(text: string): Temporal.Instant | undefined {
  const match = ISO_DATE_TIME.exec(text);
  // Temporal would read a leap second as the second before it, which is another instant.
  if (!match || /:\d\d:60/.test(text)) return undefined;
  try {
    if (match[1]) return Temporal.Instant.from(text);
    if (text.endsWith(']')) return Temporal.ZonedDateTime.from(text).toInstant();
    return Temporal.PlainDateTime.from(text).toZonedDateTime('UTC').toInstant();
  } catch {
    return undefined;
  }
}

/** Milliseconds since 1970. */
export function parseInstant(text: string): number {
  const instant = readInstant(text.trim());
  if (!instant) throw new InputError(`"${text}" is not an ISO 8601 date or date-time, such as 2025-01-31T09:00:00Z`);
  return instant.epochMilliseconds;
}

export const formatInstant = (time: number): string => new Date(time).toISOString().replace('.000Z', 'Z');

/** Milliseconds, or the duration itself where its length depends on the calendar. */
const durations = new Map<string, number | Temporal.Duration>();
const MAX_CACHED_DURATIONS = 1000;

function parseDuration(text: string): number | Temporal.Duration {
  let duration;
  try {
    duration = Temporal.Duration.from(text.trim());
  } catch {
    throw new InputError(`"${text}" is not an ISO 8601 duration, such as PT10M or P2D`);
  }
  if (duration.sign < 0) throw new InputError(`the duration ${text} is negative`);
  const { years, months, weeks, days } = duration;
  const parsed =
    years || months ? duration : Math.round(duration.with({ weeks: 0, days: weeks * 7 + days }).total('milliseconds'));
  if (durations.size >= MAX_CACHED_DURATIONS) durations.clear();
  durations.set(text, parsed);
  return parsed;
}

function addByCalendar(time: number, duration: Temporal.Duration): number {
  try {
    return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO('UTC').add(duration).epochMilliseconds;
  } catch {
    return Infinity;
  }
}

/** Months and years follow the calendar in UTC. */
export function addDuration(time: number, text: string): number {
  const duration = durations.get(text) ?? parseDuration(text);
  const end = typeof duration === 'number' ? time + duration : addByCalendar(time, duration);
  if (end > LAST_INSTANT) throw new InputError(`the duration ${text} ends after the last date that the clock can show`);
  return end;
}

const UNITS = [
  ['day', 86_400_000, Infinity],
  ['hour', 3_600_000, 24],
  ['minute', 60_000, 60],
  ['second', 1000, 60],
  ['millisecond', 1, 1000],
] as const;

/** In words: "1 hour 30 minutes". */
export function formatDuration(milliseconds: number): string {
  const parts = UNITS.flatMap(([unit, size, wrap]) => {
    const count = Math.floor(Math.abs(milliseconds) / size) % wrap;
    return count ? [counted(count, unit)] : [];
  });
  return parts.join(' ') || '0 seconds';
}

export interface Cycle {
  /** `Infinity` when the text gives no count. */
  repetitions: number;
  start?: number;
  duration: string;
}

/** `R3/PT10M`, `R/2025-01-01T09:00:00Z/P1D`, or a bare duration, which repeats without end. */
export function parseCycle(text: string): Cycle {
  const match = /^(?:R(\d*|-1)\/)?(?:([\d+-].*)\/)?(P[^/]+)$/i.exec(text.trim());
  if (!match) throw new InputError(`"${text}" is not an ISO 8601 cycle, such as R3/PT10M`);
  const [, count, start, duration = ''] = match;
  parseDuration(duration);
  const repetitions = count && count !== '-1' ? Number(count) : Infinity;
  return { repetitions, duration, ...(start && { start: parseInstant(start) }) };
}
