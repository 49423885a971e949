import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../input-error.ts';
import { sizeGuard } from './limits.ts';
import { safePath, withoutSharedFolder } from './paths.ts';
import { isIgnoredPath, isReadable } from './project.ts';

// Unlike the library that writes our archives, this one verifies checksums and stops at the size that an entry states.
// Names are judged by `safePath`, whose message says which one it is.
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;

/** The files in a zip, without the folder around them. Those of a kind that is never read come back empty. */
export async function unzipProject(archive: Uint8Array, file = 'project.zip'): Promise<Record<string, Uint8Array>> {
  const refuse =
    (fault: string) =>
    (error: Error): never => {
      throw error instanceof InputError ? error : new InputError(`${fault} (${error.message})`, { file });
    };
  const entries = await entriesOf(archive, file).catch(refuse('not a zip archive, or a damaged one'));
  const unpacked = await Array.fromAsync(entries, async ([path, entry]) => {
    if (!isReadable(path)) return [path, new Uint8Array()] as const;
    if (entry.encrypted) throw new InputError(`"${path}" has a password; unpack the archive first`, { file });
    return [path, await entry.getData(new Uint8ArrayWriter()).catch(refuse(`"${path}" is damaged`))] as const;
  });
  return withoutSharedFolder(unpacked);
}

async function entriesOf(archive: Uint8Array, file: string): Promise<Map<string, FileEntry>> {
  const count = sizeGuard();
  const entries = new Map<string, FileEntry>();
  for await (const entry of new ZipReader(new Uint8ArrayReader(archive), OPTIONS).getEntriesGenerator()) {
    const path = safePath(entry.filename, file);
    if (entry.directory || entry.filename.endsWith('\\') || isIgnoredPath(path)) continue;
    if (entries.has(path)) throw new InputError(`the archive has "${path}" twice`, { file });
    count(`${file}/${path}`, isReadable(path) ? Math.max(entry.compressedSize, entry.uncompressedSize) : 0);
    entries.set(path, entry);
  }
  return entries;
}
