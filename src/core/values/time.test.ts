import { expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { addDuration, formatDuration, formatInstant, parseCycle, parseInstant } from './time.ts';

test.each([
  ['PT1.5S', '2025-01-31T00:00:01.500Z'],
  ['P1W1D', '2025-02-08T00:00:00Z'],
  ['P1M', '2025-02-28T00:00:00Z'],
  ['PT0S', '2025-01-31T00:00:00Z'],
])('%s after 31 January is %s', (duration, expected) => {
  expect(formatInstant(addDuration(parseInstant('2025-01-31'), duration))).toBe(expected);
});

test.each(['10 minutes', '-PT1S', 'P', 'P999999Y', 'P999999999D'])('The duration %s is refused', (text) => {
  expect(() => addDuration(0, text)).toThrow(InputError);
});

test('A cycle has a count, perhaps a start, and a duration', () => {
  expect(parseCycle('R3/PT10M')).toEqual({ repetitions: 3, duration: 'PT10M' });
  expect(parseCycle('R/1970-01-02T00:00:00Z/P1D')).toEqual({
    repetitions: Infinity,
    start: 86_400_000,
    duration: 'P1D',
  });
  expect(() => parseCycle('0 0 9 * * ?')).toThrow(InputError);
});

test('A duration is put in words', () => {
  expect([0, 5_400_000, 2 * 86_400_000].map(formatDuration)).toEqual(['0 seconds', '1 hour 30 minutes', '2 days']);
});
