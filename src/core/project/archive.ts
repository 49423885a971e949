import { strToU8, zipSync } from 'fflate';
import type { ProjectFiles } from './project.ts';

// A fixed date, in local time as the format has it, so that the same files give the same archive.
const MODIFIED = new Date(2000, 0, 1);

export function zipProject(files: ProjectFiles): Uint8Array<ArrayBuffer> {
  const entries = Object.keys(files)
    .toSorted()
    .map((path) => [path, strToU8(files[path]!)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED }) as Uint8Array<ArrayBuffer>;
}
