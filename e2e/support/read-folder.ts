import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The text of each file below a folder, by its path as a project writes it. */
export const readFolder = (cwd) =>
  Object.fromEntries(
    globSync('**/*.*', { cwd }).map((path) => [path.replaceAll('\\', '/'), readFileSync(join(cwd, path), 'utf8')]),
  );
