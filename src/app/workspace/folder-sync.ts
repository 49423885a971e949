import { create } from 'zustand';
import { CATALOGUE_FILE, isIgnoredPath, type ProjectFiles } from '../../core/project/project.ts';
import { changesBetween, type FileChanges, textOf, withChanges } from '../storage/file-changes.ts';
import { type FolderLink, writeFolderLink } from '../storage/folder-links.ts';
import { planFolderSync } from '../storage/folder-plan.ts';
import { belongsInFolder, ChangedOutsideError, readFolder, replaceFile } from '../storage/folder.ts';
import { keepVersionNow } from '../storage/versions.ts';
import type { Autosave } from './autosave.ts';
import { adoptOutsideChanges, currentProject } from './edits.ts';
import { causeOf, notify } from './notices.ts';
import { useWorkspace } from './store.ts';

/** A checkout changes many files, one after the other. */
const SETTLING_TIME = 200;

type Standing =
  | { state: 'syncing' | 'synced' | 'needs-permission' }
  | { state: 'conflict'; conflicts: FileChanges }
  | { state: 'failed'; cause: string };

/** Set while this tab keeps the open project in a folder on disk. */
export const useFolder = create<(Standing & { sync: FolderSync }) | undefined>(() => undefined);

const inFolder = (files: ProjectFiles): ProjectFiles =>
  Object.fromEntries(Object.entries(files).filter(([path]) => belongsInFolder(path)));

/** Writes edits to the folder and reloads what changes there. While a file has changed on both sides, nothing moves. */
export class FolderSync {
  readonly folder: FileSystemDirectoryHandle;
  readonly #autosave: Autosave;
  readonly #stopped = new AbortController();
  readonly #observer = new FileSystemObserver((records) => {
    if (records.some((record) => !record.relativePathComponents.some(isIgnoredPath))) this.#syncSoon();
  });
  #base: ProjectFiles;
  #storedBase: ProjectFiles | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<void> = Promise.resolve();

  constructor({ folder, base }: FolderLink, autosave: Autosave) {
    this.folder = folder;
    this.#base = base;
    this.#autosave = autosave;
    const { signal } = this.#stopped;
    const unsubscribe = useWorkspace.subscribe(({ project }, before) => {
      if (project === before.project) return;
      if (useFolder.getState()?.state === 'synced') this.#show({ state: 'syncing' });
      this.#syncSoon();
    });
    signal.addEventListener('abort', unsubscribe);
    // Network drives report no changes.
    addEventListener('focus', () => this.#syncSoon(), { signal });
    this.#show({ state: 'syncing' });
  }

  /** Resolves when what was being written has been. */
  stop(): Promise<void> {
    this.#stopped.abort();
    this.#observer.disconnect();
    useFolder.setState(undefined, true);
    return this.#running;
  }

  /** `prepare` runs first, after any sync that is under way. */
  sync(prepare?: () => unknown): Promise<void> {
    clearTimeout(this.#timer);
    this.#running = this.#running.then(async () => {
      if (this.#stopped.signal.aborted) return;
      try {
        await prepare?.();
        this.#show(await this.#sync());
      } catch (error) {
        if (error instanceof ChangedOutsideError) this.#syncSoon();
        else this.#show({ state: 'failed', cause: causeOf(error) });
      }
    });
    return this.#running;
  }

  /** The answer covers the texts that were asked about. A file that has changed again since is asked about again. */
  keepMine(conflicts: FileChanges): Promise<void> {
    return this.sync(async () => {
      // Without its project.json the folder is filled anew, and any file in the way is then asked about.
      if (conflicts.get(CATALOGUE_FILE) === null) {
        this.#base = {};
        return;
      }
      const { record, files } = this.#autosave.stored;
      await keepVersionNow({ record: { ...record, savedAt: Date.now() }, files: withChanges(files, conflicts) });
      this.#base = withChanges(this.#base, conflicts);
    });
  }

  takeTheirs(conflicts: FileChanges): Promise<void> {
    return this.sync(async () => this.#reload((await currentProject()).files, conflicts));
  }

  #syncSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sync(), SETTLING_TIME);
  }

  #show(standing: Standing): void {
    if (!this.#stopped.signal.aborted) useFolder.setState({ ...standing, sync: this }, true);
  }

  async #sync(): Promise<Standing> {
    if ((await this.folder.queryPermission({ mode: 'readwrite' })) !== 'granted') return { state: 'needs-permission' };
    const theirs = await readFolder(this.folder);
    const { files } = await currentProject();
    if (this.#stopped.signal.aborted) return { state: 'syncing' };
    // Where the system cannot watch the folder, focusing the window and saving still look at it.
    this.#observer.observe(this.folder, { recursive: true }).catch(() => {});

    const mine = inFolder(files);
    const { write, reload, conflicts } = planFolderSync(this.#base, mine, theirs);
    if (conflicts.size > 0) return { state: 'conflict', conflicts };
    if (reload.size > 0) await this.#reload(files, reload);
    for (const [path, text] of write) {
      await replaceFile(this.folder, path, text, textOf(theirs, path));
      this.#base = withChanges(this.#base, new Map([[path, text]]));
    }
    this.#base = withChanges(mine, reload);
    await this.#storeBase();
    const isBehind = changesBetween(this.#base, inFolder(useWorkspace.getState().project.files)).size > 0;
    return { state: isBehind ? 'syncing' : 'synced' };
  }

  async #reload(files: ProjectFiles, changes: FileChanges): Promise<void> {
    await this.#autosave.save();
    await keepVersionNow(this.#autosave.stored);
    if (!(await adoptOutsideChanges(files, changes))) throw new ChangedOutsideError();
    this.#base = withChanges(this.#base, changes);
    notify(`Reloaded ${changes.size === 1 ? changes.keys().next().value : `${changes.size} files`} from the folder.`);
  }

  /** A base that is ahead of the stored project would make its older files look like edits, to be written over the folder's. */
  async #storeBase(): Promise<void> {
    await this.#autosave.save();
    const { record, files } = this.#autosave.stored;
    const isKnown = this.#storedBase && changesBetween(this.#storedBase, this.#base).size === 0;
    if (isKnown || changesBetween(inFolder(files), this.#base).size > 0) return;
    await writeFolderLink(record.id, { folder: this.folder, base: this.#base });
    this.#storedBase = this.#base;
  }
}
