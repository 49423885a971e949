import { InputError } from '../input-error.ts';
import { checkArchiveSize, sizeGuard } from './limits.ts';
import { baseNameOf, stemOf } from './paths.ts';
import { CATALOGUE_FILE, isArchive, isIgnoredPath, isProjectFile, isReadable, type SourceFiles } from './project.ts';

/** A folder, an archive or one file that the user chose. Files of a kind that is never read are empty. */
export interface Source {
  name: string;
  files: SourceFiles;
}

/** A file on a disk or in a browser. Its size is judged before it is read. */
export interface UnreadFile {
  /** What messages call it. */
  path: string;
  size: () => number | Promise<number>;
  read: () => Uint8Array | Promise<Uint8Array>;
}

/** A zip is unpacked, and any other file stands for itself. */
export async function sourceOfFile({ path, size, read }: UnreadFile): Promise<Source> {
  const name = baseNameOf(path.replaceAll('\\', '/'));
  if (!isArchive(path)) {
    sizeGuard()(path, await size());
    return { name: stemOf(name), files: { [name]: await read() } };
  }
  checkArchiveSize(path, await size());
  const { unzipProject } = await import('./unzip.ts');
  return { name: stemOf(name), files: await unzipProject(await read(), path) };
}

/** `files` are by their path within the folder, and `path` is what messages call the folder. */
export async function sourceOfFolder(name: string, files: Map<string, UnreadFile>, path = name): Promise<Source> {
  const listed = [...files].filter(([inner]) => !isIgnoredPath(inner));
  const isWanted = files.has(CATALOGUE_FILE) ? isProjectFile : isReadable;
  if (!listed.some(([inner]) => isWanted(inner))) {
    throw new InputError('the folder has no project.json and no BPMN file', { file: path });
  }
  const count = sizeGuard();
  for (const [inner, file] of listed) if (isWanted(inner)) count(file.path, await file.size());
  const contents = new Map<string, string | Uint8Array>();
  for (const [inner, file] of listed) contents.set(inner, isWanted(inner) ? await file.read() : '');
  return { name, files: Object.fromEntries(contents) };
}

/** A `project.json` that was chosen by itself belongs with the diagrams and scenarios chosen beside it. */
export function withLooseProject(sources: Source[]): Source[] {
  const loose = sources.filter(
    ({ files }) => Object.keys(files).length === 1 && Object.keys(files).every(isProjectFile),
  );
  const files = Object.fromEntries(loose.flatMap((source) => Object.entries(source.files)));
  const isOneProject = Object.hasOwn(files, CATALOGUE_FILE) && Object.keys(files).length === loose.length;
  return isOneProject ? [{ name: 'project', files }, ...sources.filter((source) => !loose.includes(source))] : sources;
}
