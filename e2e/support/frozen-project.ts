import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from './read-folder.ts';

const FROZEN = join(import.meta.dirname, '../fixtures/format-1');
export const DIAGRAM = 'order-fulfilment.bpmn';

/** The frozen project's text by path. It never changes, which also makes it a steady ground for other tests. */
export const FILES = readFolder(join(FROZEN, 'folder'));

/** The rows of each store of the browser's database. */
export const storedData = () => JSON.parse(readFileSync(join(FROZEN, 'stored.json'), 'utf8'));
