import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { STANDARD_ORDER } from '../../core/bpmn/testing/bpmn.ts';
import { zipProject } from '../../core/project/archive.ts';
import { projectFiles, start } from '../../core/testing/index.ts';
import exportCommand from './export.ts';
import importCommand from './import.ts';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'correlate-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const at = (path) => join(folder, path);
const read = (path) => readFileSync(at(path), 'utf8');
const run = (command, paths, options = {}) =>
  command({ positionals: paths.map(at), options: { out: at('out'), ...options } });

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }
}

test('import writes a project folder with diagrams, and its notes as problems', async () => {
  write({ 'Shop/sales.bpmn': STANDARD_ORDER });
  const { failed, json, text } = await run(importCommand, ['Shop']);
  expect([failed, JSON.parse(read('out/project.json')).name]).toEqual([false, 'Shop']);
  expect(read('out/sales.bpmn')).toContain('BPMNShape');
  expect(json).toContainEqual({
    code: 'lifted-key',
    severity: 'info',
    file: 'sales.bpmn',
    element: 'PO',
    line: 11,
    text: 'Key "Purchase order" of po.',
  });
  expect(text()).toMatch(/Wrote 2 files to /);
});

test.each([
  ['import', importCommand, {}],
  ['export', exportCommand, { to: 'bpmn' }],
])('%s writes nothing if one file exists, unless it is forced', async (_, command, options) => {
  write({ 'Shop.zip': zipProject({ 'a.scenario.yaml': '', 'sales.bpmn': STANDARD_ORDER }), 'out/sales.bpmn': 'mine' });
  await expect(run(command, ['Shop.zip'], options)).rejects.toThrow('sales.bpmn: the file exists; give --force');
  expect([readdirSync(at('out')), read('out/sales.bpmn')]).toEqual([['sales.bpmn'], 'mine']);
  await run(command, ['Shop.zip'], { ...options, force: true });
  expect(read('out/sales.bpmn')).toContain('correlationKey');
});

test.each([
  ['missing.bpmn', {}, 'missing.bpmn: there is no such file or folder'],
  ['cut.bpmn', { 'cut.bpmn': STANDARD_ORDER.slice(0, 500) }, 'cut short'],
  ['notes.txt', { 'notes.txt': 'Dear all' }, 'notes.txt: there is nothing to import'],
  ['empty', { 'empty/logo.png': '' }, 'empty: the folder has no project.json and no BPMN file'],
  ['shop', { 'shop/Project.JSON': '{}', 'shop/a.bpmn': STANDARD_ORDER }, 'Project.JSON: rename this file'],
  ['newer', { 'newer/project.json': '{ "format": 2 }' }, 'project.json: this project has format 2'],
])('importing %s says why it cannot, and writes nothing', async (source, files, message) => {
  write(files);
  await expect(run(importCommand, [source])).rejects.toThrow(message);
  expect(existsSync(at('out'))).toBe(false);
});

test('a project of a newer format is not overwritten, even by force', async () => {
  write({ 'sales.bpmn': STANDARD_ORDER, 'out/project.json': '{ "format": 2 }' });
  await expect(run(importCommand, ['sales.bpmn'], { force: true })).rejects.toThrow('this project has format 2');
  expect(read('out/project.json')).toBe('{ "format": 2 }');
});

test('BPMN is known by its content, whatever the file is called', async () => {
  write({ 'sales.txt': STANDARD_ORDER });
  await run(importCommand, ['sales.txt']);
  expect(readdirSync(at('out'))).toEqual(['project.json', 'sales.bpmn']);
});

test('a clash between sources is refused until --clashes settles it', async () => {
  write({ 'own.zip': zipProject(projectFiles({ processes: { Sales: start('s') } })), 'trade.bpmn': STANDARD_ORDER });
  await expect(run(importCommand, ['own.zip', 'trade.bpmn'])).rejects.toThrow('two sources have the process "Sales"');
  await run(importCommand, ['own.zip', 'trade.bpmn'], { clashes: 'rename' });
  expect(read('out/trade.bpmn')).toContain('<process id="Sales_2"');
});

test('export names its targets when it is given another', async () => {
  await expect(run(exportCommand, ['any'], { to: 'pdf' })).rejects.toThrow('--to takes one of bpmn');
});
