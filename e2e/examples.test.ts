import { globSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import index from '../public/examples/index.json' with { type: 'json' };
import { readProject } from '../src/cli/read-project.ts';
import { checkProject } from '../src/core/analysis/checks/check-project.ts';
import { parseDiagram, serializeDiagram } from '../src/core/bpmn/xml.ts';
import { runScenario } from '../src/core/index.ts';
import { serializeCatalogue } from '../src/core/project/catalogue-file.ts';

const EXAMPLES = join(import.meta.dirname, '../public/examples');

test('the index lists exactly the folders, and the first visit opens Order fulfilment', () => {
  const listed = ['index.json', ...index.map(({ folder }) => folder)];
  expect(listed.toSorted()).toEqual(readdirSync(EXAMPLES).toSorted());
  expect(index[0].name).toBe('Order fulfilment');
});

describe.each(index)('$name', async ({ folder, name, files }) => {
  const project = await readProject(join(EXAMPLES, folder));
  const { catalogue, diagrams } = project;

  test('the index has its name and exactly its files', () => {
    expect(name).toBe(catalogue.name);
    expect(files.toSorted()).toEqual(globSync('**/*.*', { cwd: join(EXAMPLES, folder) }).toSorted());
  });

  test('it has an explanation on the canvas, and a sample of every message', () => {
    for (const { file, messages } of diagrams) {
      expect(project.files[file]).toContain('bpmnElement="explanation"');
      expect(catalogue.messages.filter(({ samples }) => samples.length > 0).map(({ name }) => name)).toEqual(
        expect.arrayContaining(messages),
      );
    }
  });

  test('the checks find nothing above info', () => {
    expect(checkProject(project).filter(({ severity }) => severity !== 'info')).toEqual([]);
  });

  test('saving gives the same bytes', () => {
    expect(serializeCatalogue(catalogue)).toBe(project.files['project.json']);
    for (const { file } of diagrams) {
      expect(serializeDiagram(parseDiagram(file, project.files[file]).definitions)).toBe(project.files[file]);
    }
  });

  test.each(files.filter((file) => file.endsWith('.scenario.yaml')))('%s passes', async (file) => {
    expect(project.files[file]).toContain('- expect:');
    expect((await runScenario(project, file, project.files[file])).failures).toEqual([]);
  });
});
