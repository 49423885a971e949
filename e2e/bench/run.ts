// npm run bench -- [--seed N] [SUITE…]
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs, styleText } from 'node:util';
import type { Figure } from './figure.ts';

const FOLDER = join(import.meta.dirname, 'suites');
const options = { seed: { type: 'string' }, here: { type: 'boolean' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
// A fresh seed by default, so that no input can have been tuned to.
const seed = values.seed ?? String(randomInt(1, 1_000_000));

function print({ work, measured, goal, met }: Figure): void {
  const verdict = met ? styleText('green', 'met') : styleText('red', 'MISSED');
  console.log(`  ${work}: ${measured}${goal ? `  [${goal}: ${verdict}]` : ''}`);
}

if (values.here) {
  const { measure } = (await import(join(FOLDER, `${positionals[0]}.ts`))) as {
    measure: (seed: number) => Promise<Figure[]>;
  };
  (await measure(Number(seed))).forEach(print);
} else {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`Seed ${seed}; Node ${process.version}; ${cpus().length} ${process.arch} cores; ${memory}`);
  for (const suite of positionals.length ? positionals : readdirSync(FOLDER).map((file) => basename(file, '.ts'))) {
    console.log(suite);
    // A process each, so that no suite inherits another's heap or optimised code.
    const flags = ['--expose-gc', '--max-old-space-size=8192'];
    execFileSync(process.execPath, [...flags, import.meta.filename, '--here', '--seed', seed, suite], {
      stdio: 'inherit',
    });
  }
}
