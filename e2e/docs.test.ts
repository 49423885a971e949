import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readProject } from '../src/cli/read-project.ts';
import { checkProject } from '../src/core/analysis/checks/check-project.ts';
import { openProject, runScenario } from '../src/core/index.ts';
import { correlate } from './support/command.ts';

const PAGES = ['README.md', 'CHANGELOG.md', ...globSync('docs/*.md')];
const read = (page) => readFileSync(page, 'utf8');
const blocksOf = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm')), ([, text]) => text);

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorsOf = (file) =>
    Array.from(read(file).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(globSync('docs/*.md').filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the scenario of the manual passes', async () => {
  const project = await readProject('public/examples/order-fulfilment');
  const [text] = blocksOf('docs/scenarios.md', 'yaml');
  expect((await runScenario(project, 'manual.scenario.yaml', text)).failures).toEqual([]);
});

test('the project of the manual opens without an error', async () => {
  const [[catalogue], [task]] = ['json', 'xml'].map((language) => blocksOf('docs/formats.md', language));
  const project = await openProject({
    'project.json': catalogue,
    'returns.bpmn': `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:cs="urn:correlation-studio:1">
      <message id="parcel" name="Parcel"/><process id="Returns">${task}</process></definitions>`,
  });
  // The excerpt has no element that initiates.
  const faults = checkProject(project).filter(({ severity }) => severity !== 'info');
  expect(faults.map(({ code }) => code)).toEqual(['key-not-initiated']);
});

test("the library's example prints what it says", () => {
  const [code] = blocksOf('docs/command-and-library.md', 'js');
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' });
  expect(printed.trim()).toBe(/\/\/ (.*)\n$/.exec(code)[1]);
});

const commands = PAGES.flatMap((page) => blocksOf(page, 'sh'))
  .flatMap((block) => block.split('\n'))
  .filter((line) => /^correlate \w+ public\/examples\//.test(line) && !/--(out|save|junit)/.test(line));

test.each([...new Set(commands)])('%s runs', (line) => {
  const [, ...args] = line.replace(/\s+#.*/, '').split(' ');
  const { status, stderr } = correlate(...args);
  // The manual shows these two on models that have something to find.
  expect([status, stderr]).toEqual([['explore', 'compare'].includes(args[0]) ? 1 : 0, '']);
});
