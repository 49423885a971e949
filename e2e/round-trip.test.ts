import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { LACKS_SHARED, SHARED } from './support/shared.ts';

test('every file of the corpus survives import, a second save and export', { timeout: 300_000 }, ({ skip }) => {
  skip(LACKS_SHARED, 'there is no ../shared with the corpus');
  skip(spawnSync('xmllint', ['--version']).error !== undefined, 'xmllint is not installed');
  const { stdout, stderr } = spawnSync(`${SHARED}/bin/round-trip.py`, { encoding: 'utf8' });
  expect(stdout + stderr).toMatch(/^\d+ passed, 0 failed\n$/);
});
