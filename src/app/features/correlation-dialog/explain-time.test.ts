import { expect, test } from 'vitest';
import { asIsoDuration, explainDuration } from './explain-time.ts';

test.each([
  ['2 days', 'P2D'],
  [' 1 Day 12 hours ', 'P1DT12H'],
  ['1h30min', 'PT1H30M'],
  ['2 weeks', 'P2W'],
  ['45 s', 'PT45S'],
  ['PT5M', 'PT5M'],
  ['=timeout', '=timeout'],
  ['', ''],
])('the duration "%s" is stored as "%s"', (typed, stored) => {
  expect(asIsoDuration(typed)).toBe(stored);
});

test('a duration that could be minutes or months is flagged', () => {
  expect(explainDuration('5m').error).toContain('"5m" is not an ISO 8601 duration');
  expect(explainDuration('90 min')).toEqual({ description: '1 hour 30 minutes' });
});
