import { dirname, join } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { NewerFormatError, parseCatalogue } from '../core/project/catalogue-file.ts';
import { safePath } from '../core/project/paths.ts';
import { CATALOGUE_FILE, type ProjectFiles } from '../core/project/project.ts';
import { counted } from '../core/wording.ts';
import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from './builtins.ts';
import type { Invocation } from './command.ts';
import { atFile } from './read-project.ts';

export function outFolderOf({ out }: Invocation['options']): string {
  if (typeof out !== 'string' || !out) throw new InputError('say where to write with --out DIR');
  return out;
}

/** Writes nothing unless every file may be written. Each is replaced whole or not at all. */
export function writeFolder(folder: string, files: ProjectFiles, force: boolean): void {
  const targets = Object.entries(files).map(([path, text]) => [join(folder, safePath(path)), text] as const);
  for (const [file] of targets) {
    const existing = atFile(file, () => lstatSync(file, { throwIfNoEntry: false }));
    if (existing?.isDirectory()) throw new InputError('a folder is in the place of this file', { file });
    if (existing && !force) throw new InputError('the file exists; give --force to overwrite it', { file });
  }
  refuseNewerProject(join(folder, CATALOGUE_FILE));
  for (const [file, text] of targets) {
    atFile(file, () => {
      const draft = `${file}.${process.pid}.tmp`;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(draft, text, { flag: 'wx' });
      renameSync(draft, file);
    });
  }
}

/** For a file that an option names. Its folder is made if need be, as CI jobs start without one. */
export function writeResult(file: string, text: string): void {
  atFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  });
}

/** Even `--force` leaves alone what a later release has saved. */
function refuseNewerProject(file: string): void {
  try {
    parseCatalogue(readFileSync(file, 'utf8'), file);
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
  }
}

export const wroteSummary = (folder: string, files: ProjectFiles): string =>
  `Wrote ${counted(Object.keys(files).length, 'file')} to ${folder}`;
