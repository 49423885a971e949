import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { correlate } from './support/command.ts';
import { scratchFolder } from './support/scratch.ts';

const PROJECT = 'public/examples/payment-race';
const [RACY, SOUND] = ['repeat-customer', 'two-customers'].map((name) => `scenarios/${name}.scenario.yaml`);
const scratch = scratchFolder();

test('explore saves a race as a scenario that fails, and saves nothing where there is none', () => {
  const saved = join(scratch, 'found.scenario.yaml');
  expect(correlate('explore', PROJECT, SOUND, '--save', saved).status).toBe(0);
  expect(existsSync(saved)).toBe(false);
  expect(correlate('explore', PROJECT, RACY, '--save', saved)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Payment can match several waits'),
  });
  expect(correlate('run', PROJECT, saved)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('messages.payment1.to'),
  });
});

test('a search that is cut short is no pass', () => {
  const { status, stdout } = correlate('explore', PROJECT, SOUND, '--max-states', '1', '--json');
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, complete: false, failures: [] });
});

test('compare has the status 1 where rule sets differ, and names the rule', () => {
  expect(correlate('compare', PROJECT, SOUND).status).toBe(0);
  const { status, stdout } = correlate('compare', PROJECT, 'scenarios/unknown-payer.scenario.yaml');
  expect(status).toBe(1);
  expect(stdout).toContain('Nothing takes the message now: It is rejected.');
});
