import { expect, test } from 'vitest';
import { surplusVersions } from './versions.ts';

const HOUR = 3_600_000;
const hourly = (count) => Array.from({ length: count }, (_, hour) => hour * HOUR);
const kept = (times) => [...new Set(times).difference(new Set(surplusVersions(times)))].map((time) => time / HOUR);

test('the 24 latest versions are kept, and the last of each earlier day', () => {
  expect(surplusVersions(hourly(24))).toEqual([]);
  expect(kept(hourly(72)).slice(0, 4)).toEqual([23, 47, 48, 49]);
});

test('no more than 30 earlier days are kept', () => {
  expect(kept(hourly(24 * 100))).toHaveLength(24 + 30);
});
