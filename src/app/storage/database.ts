import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { ProjectFiles } from '../../core/project/project.ts';

/** The layout of a stored project. `project.json` has a format number of its own. */
export const STORED_FORMAT = 1;

export interface ProjectRecord {
  id: string;
  format: number;
  name: string;
  /** Counts the saves, so that a writer can tell that somebody else has saved in between. */
  revision: number;
  savedAt: number;
  deletedAt?: number;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  files: { key: [project: string, path: string]; value: { path: string; text: string } };
  versions: { key: [project: string, savedAt: number]; value: ProjectFiles };
  data: { key: [project: string, name: string]; value: unknown };
}

export const STORES = ['projects', 'files', 'versions', 'data'] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const opened: IDBPDatabase<Schema> = await openDB<Schema>('correlation-studio', 1, {
    upgrade(created) {
      created.createObjectStore('projects', { keyPath: 'id' });
      for (const store of ['files', 'versions', 'data'] as const) created.createObjectStore(store);
    },
    // An open connection would keep a newer release in another tab from upgrading.
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

export function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= connect().catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

/** Every key that starts with the project's id: an array sorts after all numbers and strings. */
export const keysOf = (projectId: string): IDBKeyRange => IDBKeyRange.bound([projectId], [projectId, []]);
