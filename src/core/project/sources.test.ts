import { expect, test, vi } from 'vitest';
import { LIMITS } from './limits.ts';
import { sourceOfFile, sourceOfFolder, withLooseProject } from './sources.ts';

const unread = (path, size = 1) => ({ path, size: () => size, read: vi.fn(() => Uint8Array.of(1)) });
const folder = (files) => sourceOfFolder('Shop', new Map(files.map((file) => [file.path, file])));
const lone = (name) => ({ name, files: { [name]: '' } });

test('input past a limit is refused before any of it is read', async () => {
  const files = [unread('a.bpmn'), unread('b.bpmn', LIMITS.fileBytes + 1), unread('c.zip', LIMITS.projectBytes + 1)];
  await expect(folder(files)).rejects.toThrow('b.bpmn: the file is larger than the limit of 32 MB');
  await expect(sourceOfFile(files[1])).rejects.toThrow('b.bpmn: the file is larger than the limit of 32 MB');
  await expect(sourceOfFile(files[2])).rejects.toThrow('c.zip: the archive is larger than the limit of 256 MB');
  await expect(
    folder(
      Array(LIMITS.files + 1)
        .fill(files[0])
        .map((file, at) => ({ ...file, path: `${at}.bpmn` })),
    ),
  ).rejects.toThrow('more files than the limit of 10000');
  expect(files.flatMap(({ read }) => read.mock.calls)).toEqual([]);
});

test("a folder's other files are named but not read, however large", async () => {
  const { files } = await folder([unread('a.bpmn'), unread('film.mp4', 2 ** 32), unread('.git/b.bpmn')]);
  expect(files).toEqual({ 'a.bpmn': Uint8Array.of(1), 'film.mp4': '' });
});

test('a project.json chosen beside diagrams makes one project with them', () => {
  const sources = withLooseProject(['a.bpmn', 'b.wsdl', 'project.json'].map(lone));
  expect(sources.map(({ files }) => Object.keys(files))).toEqual([['a.bpmn', 'project.json'], ['b.wsdl']]);
});
