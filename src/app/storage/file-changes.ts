import type { ProjectFiles } from '../../core/project/project.ts';

/** New text by path; `null` for a file that is gone. */
export type FileChanges = Map<string, string | null>;

export const textOf = (files: ProjectFiles, path: string): string | undefined =>
  Object.hasOwn(files, path) ? files[path] : undefined;

export function changesBetween(before: ProjectFiles, after: ProjectFiles): FileChanges {
  const changes: FileChanges = new Map();
  for (const path of Object.keys(before)) if (!Object.hasOwn(after, path)) changes.set(path, null);
  for (const [path, text] of Object.entries(after)) if (textOf(before, path) !== text) changes.set(path, text);
  return changes;
}

export function withChanges(files: ProjectFiles, changes: FileChanges): ProjectFiles {
  const all = [...new Map([...Object.entries(files), ...changes])];
  return Object.fromEntries(all.filter((file): file is [string, string] => file[1] !== null));
}
