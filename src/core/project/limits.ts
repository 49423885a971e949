import { InputError } from '../input-error.ts';

const MEGABYTE = 1024 * 1024;

/** Well above real use. Input past one of these is refused before it is read. */
export const LIMITS = { fileBytes: 32 * MEGABYTE, projectBytes: 256 * MEGABYTE, files: 10_000, xmlNesting: 200 };

/** Counts files as they are found, and refuses the first that passes a limit. */
export function sizeGuard(): (file: string, bytes: number) => void {
  let files = 0;
  let total = 0;
  return (file, bytes) => {
    const refuse = (reason: string): never => {
      throw new InputError(reason, { file });
    };
    if (bytes > LIMITS.fileBytes) refuse(`the file is larger than the limit of ${LIMITS.fileBytes / MEGABYTE} MB`);
    if ((total += bytes) > LIMITS.projectBytes)
      refuse(`the files pass the limit of ${LIMITS.projectBytes / MEGABYTE} MB in all`);
    if (++files > LIMITS.files) refuse(`there are more files than the limit of ${LIMITS.files}`);
  };
}

/** An archive holds a whole project, so it has the project's limit. */
export function checkArchiveSize(file: string, bytes: number): void {
  if (bytes <= LIMITS.projectBytes) return;
  throw new InputError(`the archive is larger than the limit of ${LIMITS.projectBytes / MEGABYTE} MB`, { file });
}
