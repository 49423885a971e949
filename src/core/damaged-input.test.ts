import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_ORDER } from './bpmn/testing/bpmn.ts';
import { exportBpmn } from './dialects/bpmn-export/export-bpmn.ts';
import { CAMUNDA_8, FLOWABLE, KOGITO, SPIFFWORKFLOW } from './dialects/testing/vendor-files.ts';
import { importProject } from './import-project.ts';
import { InputError } from './input-error.ts';
import { openProject } from './open-project.ts';
import { zipProject } from './project/archive.ts';
import { unzipProject } from './project/unzip.ts';

const SEEDED = { seed: 20_250_101, numRuns: 80 };
const PROJECT = await importProject({ 'a.bpmn': STANDARD_ORDER });
const EXPORTED = (await exportBpmn(PROJECT)).files['a.bpmn'];
const DIAGRAMS = { STANDARD_ORDER, CAMUNDA_8, FLOWABLE, KOGITO, SPIFFWORKFLOW, EXPORTED };

/** Bytes cut off, dropped or put in, as a disk or a transfer would. */
const damagedBytes = (bytes) =>
  fc
    .tuple(fc.nat(bytes.length), fc.constantFrom(0, 1, 1, 1, 9, Infinity), fc.uint8Array({ maxLength: 2 }))
    .map(([at, dropped, added]) =>
      Uint8Array.from([...bytes.subarray(0, at), ...added, ...bytes.subarray(at + dropped)]),
    );

/** Still well-formed, but with parts that match `pattern` swapped for others of the file or for oddities. */
function confused(text, pattern, oddities) {
  const parts = text.match(pattern);
  const swaps = fc.array(
    fc.tuple(fc.nat(parts.length - 1), fc.oneof(fc.constantFrom(...parts), fc.constantFrom(...oddities))),
    { minLength: 1, maxLength: 4 },
  );
  return swaps.map((list) => {
    const changes = new Map(list);
    let index = 0;
    return text.replace(pattern, (part) => changes.get(index++) ?? part);
  });
}

const damagedXml = (text) =>
  fc.oneof(
    damagedBytes(new TextEncoder().encode(text)),
    confused(text, /(?<= (?!xmlns|version|encoding)[\w:]+=")[^"]*|(?<=>)[^<>"\n]+(?=<)/g, [
      '',
      ' ',
      '__proto__',
      '=',
      '=(',
      '${',
      '1 2',
      'a:b:c',
    ]),
    confused(text, /<[\w:]+ [^<>]*\/>/g, [
      '',
      '<task/>',
      '<boundaryEvent/>',
      '<sequenceFlow/>',
      '<message/>',
      '<subProcess/>',
    ]),
  );

/** The result, or nothing after a refusal that is one line and names the file. */
async function readOrRefuse(file, read) {
  const { result, error } = await Promise.try(read).then(
    (value) => ({ result: value }),
    (thrown) => ({ error: thrown }),
  );
  if (error && !(error instanceof InputError && error.message.startsWith(file) && !error.message.includes('\n')))
    throw error;
  return result;
}

test.each(Object.entries(DIAGRAMS))('a damaged %s is refused clearly, or opens and stays as saved', async (_, text) => {
  const property = fc.asyncProperty(damagedXml(text), async (content) => {
    const project = await readOrRefuse('a.bpmn', () => openProject({ 'a.bpmn': content }));
    expect(project && (await openProject(project.files)).files).toEqual(project?.files);
  });
  await fc.assert(property, SEEDED);
});

test('a damaged diagram that opens can be laid out and exported', async () => {
  const property = fc.asyncProperty(fc.oneof(...Object.values(DIAGRAMS).map(damagedXml)), async (content) => {
    const project = await readOrRefuse('a.bpmn', () => importProject({ 'a.bpmn': content }));
    expect(project && Object.keys((await exportBpmn(project)).files)).toEqual(project && ['a.bpmn']);
  });
  await fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns / 2 });
});

test('a damaged project.json is refused clearly, or opens', async () => {
  const text = PROJECT.files['project.json'];
  const damaged = fc.oneof(
    damagedBytes(new TextEncoder().encode(text)),
    confused(text, /"[^"]*"|\d+/g, [
      'null',
      '[]',
      '{}',
      '[[]]',
      '1e999',
      '-1',
      '""',
      '"__proto__"',
      String.raw`"a\nb"`,
    ]),
  );
  const property = fc.asyncProperty(damaged, async (content) => {
    const project = await readOrRefuse('project.json', () => openProject({ 'project.json': content }));
    expect(project?.catalogue.keys ?? []).toBeInstanceOf(Array);
  });
  await fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns * 3 });
});

test('a damaged zip is refused clearly, or gives only true content', async () => {
  const property = fc.asyncProperty(damagedBytes(zipProject(PROJECT.files)), async (archive) => {
    const files = await readOrRefuse('a.zip', () => unzipProject(archive, 'a.zip'));
    const texts = Object.values(files ?? {}).map((bytes) => new TextDecoder().decode(bytes));
    expect(['', ...Object.values(PROJECT.files)]).toEqual(expect.arrayContaining(texts));
  });
  await fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns * 3 });
});
