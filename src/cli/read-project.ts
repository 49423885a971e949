import type { Stats } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { openProject } from '../core/open-project.ts';
import { sizeGuard } from '../core/project/limits.ts';
import { isArchive, isIgnoredPath, type Project } from '../core/project/project.ts';
import { type Source, sourceOfFile, sourceOfFolder, type UnreadFile } from '../core/project/sources.ts';
import { readFileSync, readdirSync, statSync } from './builtins.ts';

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['EACCES', 'permission denied'],
  ['EISDIR', 'this is a folder, not a file'],
  ['ENOTDIR', 'a part of this path is not a folder'],
]);

/** Turns the system's refusal into an error that names the file. */
export function atFile<Result>(file: string, access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(CAUSES.get(code) ?? message, { file }) : error;
  }
}

/** Opens a folder, a zip or a lone diagram. */
export async function readProject(path: string): Promise<Project> {
  const { name, files } = await readSource(path);
  const project = await openProject(files, { name });
  if (project.diagrams.length === 0 && !statOf(path).isDirectory() && !isArchive(path)) {
    throw new InputError('not a project: give a folder, a zip or a BPMN file', { file: path });
  }
  return project;
}

export function readSource(path: string): Promise<Source> {
  if (!statOf(path).isDirectory()) return sourceOfFile(unread(path));
  const files = new Map(pathsIn(path, '').map((inner) => [inner, unread(join(path, inner))]));
  return sourceOfFolder(basename(resolve(path)), files, path);
}

export function readFile(path: string): Uint8Array {
  const { size } = statOf(path);
  sizeGuard()(path, size);
  return bytesOf(path);
}

const statOf = (path: string): Stats => atFile(path, () => statSync(path));
const bytesOf = (path: string): Uint8Array => atFile(path, () => readFileSync(path));
const unread = (path: string): UnreadFile => ({ path, size: () => statOf(path).size, read: () => bytesOf(path) });

/** Links to folders are not followed, since they can form a loop. */
function* pathsIn(folder: string, inner: string): Generator<string> {
  const here = join(folder, inner);
  for (const entry of atFile(here, () => readdirSync(here, { withFileTypes: true }))) {
    if (isIgnoredPath(entry.name)) continue;
    if (entry.isDirectory()) yield* pathsIn(folder, `${inner}${entry.name}/`);
    else if (entry.isFile() || entry.isSymbolicLink()) yield inner + entry.name;
  }
}
