import { InputError } from '../../core/input-error.ts';
import type { ProjectFiles } from '../../core/project/project.ts';
import { database, keysOf, type ProjectRecord, STORED_FORMAT, STORES } from './database.ts';
import { changesBetween } from './file-changes.ts';
import { keepVersion } from './versions.ts';

export const DAYS_IN_BIN = 30;

export interface StoredProject {
  record: ProjectRecord;
  files: ProjectFiles;
}

export class ConflictError extends Error {
  override readonly name = 'ConflictError';
}

/** A project that the first `saveProject` will create. */
export function unsavedProject(name: string): StoredProject {
  const id = crypto.getRandomValues(new Uint8Array(8)).toHex();
  return { record: { id, format: STORED_FORMAT, name, revision: 0, savedAt: 0 }, files: {} };
}

/** Newest first, deleted ones included. */
export async function listProjects(): Promise<ProjectRecord[]> {
  const records = await (await database()).getAll('projects');
  return records.toSorted((a, b) => b.savedAt - a.savedAt);
}

function refuseNewer({ name, format }: ProjectRecord): void {
  if (format <= STORED_FORMAT) return;
  throw new InputError(
    `"${name}" was stored in format ${format} by a newer Correlation Studio; this one reads format ${STORED_FORMAT}`,
  );
}

export async function loadProject(id: string): Promise<StoredProject> {
  const transaction = (await database()).transaction(['projects', 'files']);
  const record = await transaction.objectStore('projects').get(id);
  if (!record) throw new InputError('This project is no longer in the browser’s storage');
  refuseNewer(record);
  const files = await transaction.objectStore('files').getAll(keysOf(id));
  return { record, files: Object.fromEntries(files.map(({ path, text }) => [path, text])) };
}

/** Writes what differs from `base`, all or nothing. Resolves once the write has committed. */
export async function saveProject(base: StoredProject, name: string, files: ProjectFiles): Promise<StoredProject> {
  const { id, revision } = base.record;
  const transaction = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });

  async function write(): Promise<StoredProject> {
    const found = await transaction.objectStore('projects').get(id);
    if (found && found.revision !== revision) throw new ConflictError('Another tab has saved this project since');
    // Without a record the browser has cleared its storage, and the unchanged files are gone too.
    for (const [path, text] of changesBetween(found ? base.files : {}, files)) {
      const store = transaction.objectStore('files');
      await (text === null ? store.delete([id, path]) : store.put({ path, text }, [id, path]));
    }
    if (found) await keepVersion(transaction.objectStore('versions'), base);
    const record = { id, format: STORED_FORMAT, name, revision: revision + 1, savedAt: Date.now() };
    await transaction.objectStore('projects').put(record);
    return { record, files };
  }

  const written = write();
  // A request that throws before it is queued leaves the transaction open, to commit half a save.
  written.catch(() => transaction.abort()).catch(() => {});
  const [saved] = await Promise.all([written, transaction.done]);
  return saved;
}

export async function markDeleted(id: string, deleted: boolean): Promise<void> {
  const transaction = (await database()).transaction('projects', 'readwrite');
  const record = await transaction.store.get(id);
  if (record) {
    refuseNewer(record);
    await transaction.store.put({ ...record, deletedAt: deleted ? Date.now() : undefined });
  }
  await transaction.done;
}

export async function eraseProject(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const erasures = STORES.map((store) => transaction.objectStore(store).delete(store === 'projects' ? id : keysOf(id)));
  await Promise.all([...erasures, transaction.done]);
}

export async function eraseLongDeleted(records: ProjectRecord[]): Promise<void> {
  const limit = Date.now() - DAYS_IN_BIN * 86_400_000;
  for (const { id, format, deletedAt } of records) {
    if (deletedAt !== undefined && deletedAt < limit && format <= STORED_FORMAT) await eraseProject(id);
  }
}
