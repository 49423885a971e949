import type { ProjectFiles } from '../../core/project/project.ts';
import { database, keysOf } from './database.ts';
import type { StoredProject } from './projects.ts';

const MINUTE = 60_000;
const VERSION_INTERVAL = 5 * MINUTE;
const DAY = 1440 * MINUTE;
const RECENT_VERSIONS = 24;
const EARLIER_DAYS = 30;

type VersionKey = [project: string, savedAt: number];

interface VersionStore {
  getAllKeys(range: IDBKeyRange): Promise<VersionKey[]>;
  put(files: ProjectFiles, key: VersionKey): Promise<unknown>;
  delete(key: VersionKey): Promise<void>;
}

/** Of ascending times: all but the recent ones and the last of each earlier day. */
export function surplusVersions(times: number[]): number[] {
  const earlier = times.slice(0, -RECENT_VERSIONS);
  const lastOfDay = new Map(earlier.map((time) => [Math.floor(time / DAY), time]));
  const kept = new Set([...lastOfDay.values()].slice(-EARLIER_DAYS));
  return earlier.filter((time) => !kept.has(time));
}

/** Keeps the state that a save replaces, unless a state from the last few minutes is kept already. */
export async function keepVersion(
  store: VersionStore,
  { record, files }: StoredProject,
  always = false,
): Promise<void> {
  const times = (await store.getAllKeys(keysOf(record.id))).map(([, savedAt]) => savedAt);
  if (!always && Date.now() - (times.at(-1) ?? 0) < VERSION_INTERVAL) return;
  await store.put(files, [record.id, record.savedAt]);
  for (const time of surplusVersions(times)) await store.delete([record.id, time]);
}

/** Before a step that replaces the whole project. */
export async function keepVersionNow(project: StoredProject): Promise<void> {
  const transaction = (await database()).transaction('versions', 'readwrite');
  await Promise.all([keepVersion(transaction.store, project, true), transaction.done]);
}

/** When each version was saved, newest first. */
export async function listVersions(projectId: string): Promise<number[]> {
  const keys = await (await database()).getAllKeys('versions', keysOf(projectId));
  return keys.map(([, savedAt]) => savedAt).toReversed();
}

export async function loadVersion(projectId: string, savedAt: number): Promise<ProjectFiles> {
  const files = await (await database()).get('versions', [projectId, savedAt]);
  if (!files) throw new Error('This version is no longer kept');
  return files;
}
