import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXmlDocument } from 'slimdom';
import { expect, test } from 'vitest';
import { correlate } from './support/command.ts';
import { scratchFolder } from './support/scratch.ts';

const EXAMPLE = 'public/examples/order-fulfilment';
const scratch = scratchFolder();

function scenario(name, text) {
  const file = join(scratch, `${name}.scenario.yaml`);
  writeFileSync(file, text);
  return file;
}

const failing = scenario(
  'failing',
  `name: "<b>Late</b> & \\e[31mred"
steps:
  - send: Invoice
    payload: { order: { id: A }, supplier: { id: 9007199254740993 } }
  - expect:
      messages: [{ state: delivered }]
`,
);

test('a failed expectation gives status 1, its line, and why the message did not arrive, without colour', () => {
  const { status, stdout } = correlate('run', EXAMPLE, failing);
  expect(status).toBe(1);
  expect(stdout).toContain(`${failing}:5: messages.1.state: expected "delivered", got "held"`);
  expect(stdout).toMatch(/is held \(no-match\): .*9007199254740993/);
  expect(stdout).not.toContain('\u001B');
});

test("JUnit XML has a case per scenario, and the user's text as text", () => {
  const file = join(scratch, 'not-yet-made', 'junit.xml');
  const { stdout } = correlate(
    'run',
    EXAMPLE,
    'scenarios/happy-path.scenario.yaml',
    failing,
    '--junit',
    file,
    '--json',
  );
  expect(JSON.parse(stdout).map(({ passed }) => passed)).toEqual([true, false]);
  const [passing, failed] = parseXmlDocument(readFileSync(file, 'utf8')).getElementsByTagName('testcase');
  expect([passing.children.length, failed.children.length]).toEqual([0, 1]);
  expect(failed.getAttribute('name')).toBe('<b>Late</b> & \uFFFD[31mred');
});

test.each([
  [['run', 'nowhere'], 'nowhere: there is no such file or folder'],
  [['run', EXAMPLE, scenario('broken', 'steps:\n  - send: [Order\n')], /broken\.scenario\.yaml:\d+: /],
  [['run', EXAMPLE, '--rules', 'zeebe'], 'there is no rule set "zeebe"'],
  [['run'], 'usage: correlate run'],
  [['walk'], 'there is no command "walk"'],
])('%j cannot run, and says why in one line', (args, cause) => {
  const { status, stdout, stderr } = correlate(...args);
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(cause);
});

test('the help names each command', () => {
  const named = Array.from(correlate('--help').stdout.matchAll(/^ {2}correlate \[?(\w+)/gm), ([, name]) => name);
  expect(named.sort()).toEqual(['check', 'compare', 'explore', 'export', 'import', 'run', 'serve']);
});
