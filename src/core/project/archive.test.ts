import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipProject } from './archive.ts';
import { LIMITS } from './limits.ts';
import { unzipProject } from './unzip.ts';

const zipOf = (...paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8('text')])));
const textsIn = async (archive) =>
  Object.entries(await unzipProject(archive)).map(([path, bytes]) => [path, strFromU8(bytes)]);

/** Changes the unpacked size that the archive's directory states for each entry. */
function stating(size, archive) {
  const bytes = Buffer.from(archive);
  for (let at = bytes.indexOf('PK\x01\x02'); at !== -1; at = bytes.indexOf('PK\x01\x02', at + 1)) {
    bytes.writeUInt32LE(size, at + 24);
  }
  return new Uint8Array(bytes);
}

test('the same files give the same archive, and come back as they were', async () => {
  const files = { 'project.json': '{}', 'bücher/a.bpmn': 'ü' };
  expect(zipProject(Object.fromEntries(Object.entries(files).toReversed()))).toEqual(zipProject(files));
  expect(Object.fromEntries(await textsIn(zipProject(files)))).toEqual(files);
});

test('the folder around the files and what systems leave in it are dropped', async () => {
  const archive = zipOf(
    'Shop\\project.json',
    'Shop/a/b.bpmn',
    'Shop/logo.png',
    '__MACOSX/Shop/._b.bpmn',
    'Shop/.git/x',
  );
  expect(await textsIn(archive)).toEqual([
    ['project.json', 'text'],
    ['a/b.bpmn', 'text'],
    ['logo.png', ''],
  ]);
});

test.each(['../a.bpmn', 'a/../../a.bpmn', '/a.bpmn', '..\\a.bpmn', 'C:\\a.bpmn'])(
  'the entry %s is refused',
  async (path) => {
    await expect(unzipProject(zipOf(path))).rejects.toThrow(
      `project.zip: the path "${path}" leads out of the project's folder`,
    );
  },
);

test('two entries for one path are refused', async () => {
  await expect(unzipProject(zipOf('a.bpmn', './a.bpmn'))).rejects.toThrow('the archive has "a.bpmn" twice');
});

test('sizes past the limits are refused as stated', async () => {
  const nine = Array.from({ length: 9 }, (_, index) => `${index}.bpmn`);
  await expect(unzipProject(stating(LIMITS.fileBytes + 1, zipOf('a.bpmn')))).rejects.toThrow(
    'a.bpmn: the file is larger than',
  );
  await expect(unzipProject(stating(LIMITS.fileBytes, zipOf(...nine)))).rejects.toThrow('the limit of 256 MB in all');
});

test('an entry that holds more than it states is refused', async () => {
  const archive = stating(10, zipSync({ 'a.bpmn': new Uint8Array(1_000_000) }));
  await expect(unzipProject(archive)).rejects.toThrow('project.zip: "a.bpmn" is damaged');
});

test('a changed byte is noticed', async () => {
  const archive = Buffer.from(zipSync({ 'a.bpmn': strToU8('amount') }, { level: 0 }));
  archive.write('o', archive.indexOf('amount'));
  await expect(unzipProject(new Uint8Array(archive))).rejects.toThrow('project.zip: "a.bpmn" is damaged');
});
