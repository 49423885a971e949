import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { LACKS_SHARED, SHARED } from './support/shared.ts';

test.for([
  ['every case', 'cases.mjs'],
  ['the betsy conformance suite', 'conformance.mjs'],
])('%s passes', { timeout: 300_000 }, ([, program], { skip }) => {
  skip(LACKS_SHARED, 'there is no ../shared with the cases');
  const { stdout, stderr } = spawnSync(`${SHARED}/bin/${program}`, { encoding: 'utf8' });
  expect(stdout + stderr).toMatch(/^[1-9]\d* passed, 0 failed\n$/);
});
