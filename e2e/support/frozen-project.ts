import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FROZEN = join(import.meta.dirname, '../fixtures/format-1');
const read = (...path) => readFileSync(join(FROZEN, ...path), 'utf8');

const FROZEN_FOLDER = join(FROZEN, 'folder');
export const DIAGRAM = 'order-fulfilment.bpmn';

/** The frozen project's text by path. It never changes, which also makes it a steady ground for other tests. */
export const FILES = Object.fromEntries(
  globSync('**/*.*', { cwd: FROZEN_FOLDER }).map((path) => [path.replaceAll('\\', '/'), read('folder', path)]),
);

/** The rows of each store of the browser's database. */
export const storedData = () => JSON.parse(read('stored.json'));
