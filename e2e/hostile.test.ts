import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXmlDocument } from 'slimdom';
import { expect, test } from 'vitest';
import { zipProject } from '../src/core/project/archive.ts';
import { correlate as run } from './support/command.ts';
import { FILES, hostile, VALUE } from './support/hostile-project.ts';
import { scratchFolder } from './support/scratch.ts';

const scratch = scratchFolder();
const at = (...path) => join(scratch, ...path);
const PROJECT = at('project.zip');
const SCENARIO = 'scenarios/__proto__.scenario.yaml';
writeFileSync(PROJECT, zipProject(FILES));

function correlate(...args) {
  const { status, stdout, stderr } = run(...args);
  expect(stderr).toBe('');
  return { status, stdout };
}

test('inherited names work as ids, keys, properties, messages, variables and file names', () => {
  const { stdout } = correlate('run', PROJECT, '--json', '--junit', at('junit.xml'));
  const [failing, { passed, instances }] = JSON.parse(stdout);
  expect([failing.passed, passed]).toEqual([false, true]);
  const [first, second] = [instances['__proto__#1'], instances['constructor#1']];
  expect(Object.entries(first.visits)).toContainEqual(['constructor', 1]);
  expect(Object.entries(second.variables)).toEqual([['__proto__', VALUE]]);
  const cases = parseXmlDocument(readFileSync(at('junit.xml'), 'utf8')).getElementsByTagName('testcase');
  expect(cases.map((one) => one.getAttribute('name'))).toEqual([hostile('scenario'), '__proto__']);
});

test.each([['run'], ['check'], ['compare', SCENARIO], ['explore', SCENARIO, '--max-states', '200']])(
  '%s prints nothing that steers a terminal',
  (command, ...rest) => {
    const { status, stdout } = correlate(command, PROJECT, ...rest);
    expect(status).toBe(1);
    expect(stdout).toContain('<img');
    expect(stdout.match(/(?!\n)[\p{Cc}\u202E]/gu)).toBeNull();
  },
);

test.each(['bpmn', 'camunda8', 'markdown'])('the export to %s holds no markup of the project', (target) => {
  correlate('export', PROJECT, '--to', target, '--out', at(target));
  const read = (pattern) => globSync(at(target, pattern)).map((file) => readFileSync(file, 'utf8'));
  const diagrams = read('*.bpmn').map((text) => parseXmlDocument(text));
  const labels = diagrams
    .flatMap((one) => one.getElementsByTagNameNS('http://www.omg.org/spec/BPMN/20100524/MODEL', 'userTask'))
    .map((one) => one.getAttribute('name'));
  expect(labels).toEqual(target === 'markdown' ? [] : [hostile('task'), hostile('task')]);
  const pages = read('*.md');
  expect(pages).toHaveLength(target === 'bpmn' ? 0 : 1);
  // What is left without escaped signs and code is what a renderer takes for markup.
  const markup = pages.map((text) => text.replaceAll(/\\.|(`+)[^]*?(?<!`)\1(?!`)/g, '')).join('');
  expect(markup.match(/<(img|script|\/)|\]\(|https:\/\/example/g)).toBeNull();
});

test('the project runs the same after an export to BPMN and an import', () => {
  correlate('export', PROJECT, '--to', 'bpmn', '--out', at('exported'));
  correlate('import', at('exported'), '--out', at('imported'));
  expect(correlate('run', at('imported'), SCENARIO).status).toBe(0);
});
