import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './support/scratch.ts';

const scratch = scratchFolder();

// npm hands its own settings down to what it runs, and those describe this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function packed() {
  return join(scratch, run('.', 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', scratch).trim());
}

/** Of the files as they are now, committed or not. */
function gitUrl() {
  const folder = join(scratch, 'repository');
  cpSync('.', folder, { recursive: true, filter: (path) => !/^(\.git|node_modules|dist|test-results)$/.test(path) });
  const git = (...args) => run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Test']]) git(...args);
  return `git+${pathToFileURL(folder).href}`;
}

const PROGRAM = `
import { createSimulation, openProject, type Report } from 'correlation-studio';
const xml = '<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"><process id="P"><userTask id="u"/></process></definitions>';
const simulation = createSimulation(await openProject({ 'p.bpmn': xml }));
simulation.start('P');
const report: Report = simulation.report();
console.log(report.instances['P#1']?.waiting.join());
// @ts-expect-error -- the types are real ones
export const wrong = () => simulation.advance(5);
`;

test.for([
  ['a packed file', packed],
  ['a git URL', gitUrl],
])(
  'installed from %s, it serves the app, runs an example, and imports with its types',
  { timeout: 400_000 },
  async ([, source]) => {
    const home = join(scratch, source.name);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source());
    const correlate = join(home, 'node_modules/.bin/correlate');

    expect(run(home, correlate, '--version').trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    const example = 'node_modules/correlation-studio/dist/app/examples/credit-score';
    expect(run(home, correlate, 'run', example)).toMatch(/^[1-9]\d* passed, 0 failed$/m);

    const server = spawn(correlate, ['--port', '0'], { cwd: home });
    onTestFinished(() => void server.kill());
    const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch(/javascript/);

    writeFileSync(join(home, 'main.ts'), PROGRAM);
    run(
      home,
      resolve('node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'esnext',
      'main.ts',
    );
    expect(run(home, process.execPath, 'main.ts')).toBe('u\n');
  },
);
