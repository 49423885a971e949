import { InputError } from '../../../core/input-error.ts';
import { isIgnoredPath } from '../../../core/project/project.ts';
import {
  type Source,
  sourceOfFile,
  sourceOfFolder,
  type UnreadFile,
  withLooseProject,
} from '../../../core/project/sources.ts';
import { causeOf } from '../../workspace/notices.ts';
import type { Choice } from './store.ts';

/** A source for each file, zip and folder that was picked or dropped. */
export async function readChoice({ items }: Choice): Promise<Source[]> {
  const picked = items.filter((item): item is File => item instanceof File && item.webkitRelativePath !== '');
  if (picked.length > 0) return [await pickedFolder(picked)];
  const sources = await Array.fromAsync(items, async (item) =>
    item instanceof File
      ? sourceOfFile(unread(item.name, () => item))
      : sourceOfFolder(item.name, new Map(await Array.fromAsync(filesIn(item, '')))),
  );
  return withLooseProject(sources);
}

function pickedFolder(files: File[]): Promise<Source> {
  const [name = ''] = files[0]!.webkitRelativePath.split('/');
  const within = files.map((file) => {
    const path = file.webkitRelativePath;
    return [path.slice(name.length + 1), unread(path, () => file)] as const;
  });
  return sourceOfFolder(name, new Map(within));
}

async function* filesIn(folder: FileSystemDirectoryEntry, inner: string): AsyncGenerator<[string, UnreadFile]> {
  const reader = folder.createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !isIgnoredPath(name))) {
      const open = (): Promise<File> => new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle));
      if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry, `${inner}${entry.name}/`);
      else yield [inner + entry.name, unread(entry.fullPath.slice(1), open)];
    }
  }
}

function unread(path: string, open: () => File | Promise<File>): UnreadFile {
  const refuse = (error: unknown): never => {
    throw new InputError(`the file could not be read: ${causeOf(error)}`, { file: path });
  };
  return {
    path,
    size: () => Promise.try(open).then(({ size }) => size, refuse),
    read: () => Promise.try(async () => (await open()).bytes()).catch(refuse),
  };
}
