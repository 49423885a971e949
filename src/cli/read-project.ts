import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { openProject } from '../core/open-project.ts';
import { LIMITS, sizeGuard } from '../core/project/limits.ts';
import { asDiagramFile, stemOf } from '../core/project/paths.ts';
import {
  CATALOGUE_FILE,
  isArchive,
  isIgnoredPath,
  isProjectFile,
  isReadable,
  type Project,
  type SourceFiles,
} from '../core/project/project.ts';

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
  const project = await openProject(await readSources(path), { name: projectNameOf(path) });
  if (project.diagrams.length === 0 && !statOf(path).isDirectory() && !isArchive(path)) {
    throw new InputError('not a project: give a folder, a zip or a BPMN file', { file: path });
  }
  return project;
}

export const projectNameOf = (path: string): string =>
  statOf(path).isDirectory() ? basename(resolve(path)) : stemOf(basename(path));

/** The files by their path within the project. Those of a kind that is never read come back empty. */
export async function readSources(path: string): Promise<SourceFiles> {
  const stats = statOf(path);
  if (stats.isDirectory()) return readFolder(path);
  if (!isArchive(path)) return { [asDiagramFile(basename(path))]: readFile(path) };

  if (stats.size > LIMITS.projectBytes) sizeGuard()(path, stats.size);
  const { unzipProject } = await import('../core/project/archive.ts');
  return unzipProject(
    atFile(path, () => readFileSync(path)),
    path,
  );
}

export function readFile(path: string, count = sizeGuard()): Uint8Array {
  count(path, statOf(path).size);
  return atFile(path, () => readFileSync(path));
}

const statOf = (path: string): Stats => atFile(path, () => statSync(path));

function readFolder(folder: string): SourceFiles {
  const paths = [...pathsIn(folder, '')];
  const isWanted = paths.includes(CATALOGUE_FILE) ? isProjectFile : isReadable;
  if (!paths.some(isWanted)) throw new InputError('the folder has no project.json and no BPMN file', { file: folder });
  const count = sizeGuard();
  return Object.fromEntries(paths.map((path) => [path, isWanted(path) ? readFile(join(folder, path), count) : '']));
}

/** Links to folders are not followed, since they can form a loop. */
function* pathsIn(folder: string, inner: string): Generator<string> {
  const here = join(folder, inner);
  for (const entry of atFile(here, () => readdirSync(here, { withFileTypes: true }))) {
    if (isIgnoredPath(entry.name)) continue;
    if (entry.isDirectory()) yield* pathsIn(folder, `${inner}${entry.name}/`);
    else if (entry.isFile() || entry.isSymbolicLink()) yield inner + entry.name;
  }
}
