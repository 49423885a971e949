import { strToU8, unzipSync, zipSync } from 'fflate';
import { InputError } from '../input-error.ts';
import { sizeGuard } from './limits.ts';
import { safePath, withoutSharedFolder } from './paths.ts';
import { isIgnoredPath, isReadable, type ProjectFiles } from './project.ts';

// A fixed date, in local time as the format has it, so that the same files give the same archive.
const MODIFIED = new Date(2000, 0, 1);

export function zipProject(files: ProjectFiles): Uint8Array<ArrayBuffer> {
  const entries = Object.keys(files)
    .toSorted()
    .map((path) => [path, strToU8(files[path]!)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED }) as Uint8Array<ArrayBuffer>;
}

/** The files in a zip, without the folder around them. Those of a kind that is never read come back empty. */
export function unzipProject(archive: Uint8Array, file = 'project.zip'): Record<string, Uint8Array> {
  const count = sizeGuard();
  const paths = new Map<string, string>();
  try {
    const unpacked = unzipSync(archive, {
      // The library never unpacks more than the size that an entry states, so that size can be trusted.
      filter({ name, originalSize, size }) {
        const path = safePath(name, file);
        if (/[/\\]$/.test(name) || isIgnoredPath(path)) return false;
        if (paths.has(path)) throw new InputError(`the archive has "${path}" twice`, { file });
        paths.set(path, name);
        count(`${file}/${path}`, isReadable(path) ? Math.max(size, originalSize) : 0);
        return isReadable(path);
      },
    });
    return withoutSharedFolder([...paths].map(([path, name]) => [path, unpacked[name] ?? new Uint8Array()]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`not a zip archive, or a damaged one (${(error as Error).message})`, { file });
  }
}
