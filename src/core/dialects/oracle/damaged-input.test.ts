import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { importProject } from '../../import-project.ts';
import { InputError, openProject } from '../../index.ts';
import { escapeXml } from '../../testing/xml.ts';
import { exportCamunda8 } from '../camunda8-export/export-camunda8.ts';
import { exportMarkdown } from '../markdown-export/export-markdown.ts';
import { shop } from './testing/studio.ts';

const FILES = {
  ...shop(),
  'Shop.bpel': `<process xmlns="http://docs.oasis-open.org/wsbpel/2.0/process/executable" xmlns:p="http://xmlns.oracle.com/bpmn/bpmnProcess/Shop">
    <correlationSets><correlationSet name="Set" properties="p:number p:region"/></correlationSets></process>`,
};

const odd = fc
  .oneof(
    fc.constantFrom(
      '',
      ' ',
      '__proto__',
      'constructor',
      '{',
      '{}',
      'x:',
      ':',
      '-1',
      '1e999',
      'NaN',
      '`',
      "bpmn:getDataObject('order')/s:a/s:a",
    ),
    fc.string(),
  )
  .map(escapeXml);
const replacing = (pattern, replacement) =>
  fc.tuple(fc.nat(), replacement).map(([pick, text]) => (xml) => {
    const found = [...xml.matchAll(pattern)];
    const match = found[pick % found.length];
    return match ? [xml.slice(0, match.index), text, xml.slice(match.index + match[0].length)].join('') : xml;
  });
const damage = fc.oneof(
  { weight: 4, arbitrary: replacing(/(?<==")[^"]*(?=")/g, odd) },
  { weight: 2, arbitrary: replacing(/(?<=>)[^<]*\w[^<]*(?=<)/g, odd) },
  { weight: 4, arbitrary: replacing(/<[^<>]+\/>| \w+="[^"]*"/g, fc.constant('')) },
  fc.nat().map((at) => (xml) => xml.slice(0, at % (xml.length + 1))),
);

test('damaged Oracle, BPEL and WSDL files give a project that opens and exports, or an error that names the file', async () => {
  let imported = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(FILES)),
      fc.array(damage, { minLength: 1, maxLength: 4 }),
      async (file, damages) => {
        const outcome = await importProject({
          ...FILES,
          [file]: damages.reduce((xml, apply) => apply(xml), FILES[file]),
        }).catch((error) => error);
        if (outcome instanceof Error) {
          if (!(outcome instanceof InputError)) throw outcome;
          expect(outcome.file).toBe(file);
          return;
        }
        imported++;
        const project = await openProject(outcome.files);
        expect(project.catalogue).toEqual(outcome.catalogue);
        exportMarkdown(project);
        await exportCamunda8(project);
      },
    ),
    { seed: 6, numRuns: 60 },
  );
  expect(imported).toBeGreaterThan(20);
});
