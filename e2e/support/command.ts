import { spawnSync } from 'node:child_process';

const { FORCE_COLOR: _, NO_COLOR: __, ...env } = process.env;

/** Runs the built command, without the test runner's choice of colours. */
export const correlate = (...args) =>
  spawnSync(process.execPath, ['dist/cli/correlate.js', ...args], { encoding: 'utf8', env });
