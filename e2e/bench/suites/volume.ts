// Generating and replaying through the command, at two sizes each.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipProject } from '../../../src/core/project/archive.ts';
import { projectFiles } from '../../../src/core/testing/index.ts';
import type { Figure } from '../figure.ts';
import { orderLog } from '../order-log.ts';
import { orderProject } from '../orders.ts';
import { counted, millisecondsOf } from '../timing.ts';

const PEAK_MEMORY = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

export async function measure(seed: number): Promise<Figure[]> {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'bench-'));

  /** The command fails, and the benchmark with it, unless the counts are as expected. */
  function run(work: string, step: string, counts: string, logs = {}): Figure {
    const zip = join(scratch.path, 'project.zip');
    const scenario = `steps:\n- ${step}\n- expect: { counts: ${counts} }\n`;
    writeFileSync(
      zip,
      zipProject({ ...projectFiles(orderProject('plain')), ...logs, 'volume.scenario.yaml': scenario }),
    );
    let output = '';
    const args = ['--import', PEAK_MEMORY, 'dist/cli/correlate.js', 'run', zip];
    const time = millisecondsOf(() => (output = execFileSync(process.execPath, args, { encoding: 'utf8' })));
    const megabytes = Math.round(Number(/\d+\s*$/.exec(output)) / 1024);
    return { work, measured: `${(time / 1000).toFixed(1)} s, at most ${counted(megabytes)} MB` };
  }

  const each = `[{ send: Order, payload: { po: "PO-${seed}-{{n}}", line: "{{1 to 9}}" } }]`;
  return [
    ...[100_000, 1_000_000].map((count) =>
      run(
        `generating ${counted(count)} waiting instances`,
        `{ generate: ${count}, seed: ${seed}, order: shuffled, each: ${each} }`,
        `{ instances: { active: ${count} } }`,
      ),
    ),
    ...[40_000, 400_000].map((rows) =>
      run(
        `replaying a log of ${counted(rows)} rows`,
        'replay: orders.csv',
        `{ messages: { delivered: ${rows / 2} } }`,
        { 'message-logs/orders.csv': orderLog(rows, seed) },
      ),
    ),
  ];
}
