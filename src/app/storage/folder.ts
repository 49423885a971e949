import { decodeFile } from '../../core/project/decode.ts';
import { sizeGuard } from '../../core/project/limits.ts';
import { baseNameOf } from '../../core/project/paths.ts';
import { isIgnoredPath, isProjectFile, type ProjectFiles } from '../../core/project/project.ts';

/** A file changed between reading the folder and writing to it. */
export class ChangedOutsideError extends Error {}

/** Nothing else in a folder is ever read, written or removed. */
export const belongsInFolder = (path: string): boolean => isProjectFile(path) && !isIgnoredPath(path);

async function* filesIn(
  folder: FileSystemDirectoryHandle,
  prefix = '',
): AsyncGenerator<[path: string, file: FileSystemFileHandle]> {
  for await (const entry of folder.values()) {
    if (isIgnoredPath(entry.name)) continue;
    if (entry.kind === 'directory') yield* filesIn(entry, `${prefix}${entry.name}/`);
    else yield [prefix + entry.name, entry];
  }
}

async function readText(path: string, handle: FileSystemFileHandle, count = sizeGuard()): Promise<string> {
  const file = await handle.getFile();
  count(path, file.size);
  return decodeFile(path, await file.bytes());
}

export async function readFolder(folder: FileSystemDirectoryHandle): Promise<ProjectFiles> {
  const count = sizeGuard();
  const files = (await Array.fromAsync(filesIn(folder))).filter(([path]) => belongsInFolder(path));
  return Object.fromEntries(
    await Promise.all(files.map(async ([path, file]) => [path, await readText(path, file, count)])),
  );
}

/** Writes the file, or removes it for `null`, provided that it still has the `expected` text. */
export async function replaceFile(
  folder: FileSystemDirectoryHandle,
  path: string,
  text: string | null,
  expected: string | undefined,
): Promise<void> {
  const create = expected === undefined;
  let parent = folder;
  for (const name of path.split('/').slice(0, -1)) parent = await parent.getDirectoryHandle(name, { create });
  const file = await parent.getFileHandle(baseNameOf(path), { create });
  const refuseIfChanged = async (): Promise<void> => {
    if ((await readText(path, file)) !== (expected ?? '')) throw new ChangedOutsideError(`${path} has just changed`);
  };

  if (text === null) return refuseIfChanged().then(() => parent.removeEntry(file.name));
  // The browser writes a copy, which replaces the file in one step on closing.
  const copy = await file.createWritable();
  try {
    await copy.write(text);
    await refuseIfChanged();
  } catch (error) {
    await copy.abort();
    throw error;
  }
  await copy.close();
}
