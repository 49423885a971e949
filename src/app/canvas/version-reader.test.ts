import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDiagram } from '../../core/open-project.ts';
import { elementFinder } from '../../core/bpmn/write-element.ts';
import { parseDiagram } from '../../core/bpmn/xml.ts';
import { versionReader } from './version-reader.ts';

const FILE = 'e2e/fixtures/format-1/folder/order-fulfilment.bpmn';

test('moving a shape keeps the diagram, and any other edit gives the one that its text means', () => {
  const { definitions } = parseDiagram(FILE, readFileSync(FILE, 'utf8'));
  const versionOf = versionReader(FILE);
  const first = versionOf(definitions);

  definitions.diagrams[0].plane.planeElement.find(({ bounds }) => bounds).bounds.x += 10;
  const moved = versionOf(definitions);
  expect(moved.text).not.toBe(first.text);
  expect(moved.diagram).toBe(first.diagram);

  elementFinder(FILE, definitions)(first.diagram.processes[0].nodes.at(-1).id).name = 'Renamed';
  const renamed = versionOf(definitions);
  expect(renamed.diagram.processes[0].nodes.at(-1).name).toBe('Renamed');
  expect(renamed.diagram).toEqual(openDiagram(FILE, renamed.text).diagram);
});
