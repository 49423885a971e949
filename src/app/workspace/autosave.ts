import { create } from 'zustand';
import { changesBetween } from '../storage/file-changes.ts';
import { saveProject, type StoredProject } from '../storage/projects.ts';
import { useWorkspace } from './store.ts';

export interface SaveState {
  /** True only when storage has committed the project as the workspace has it. */
  isSaved: boolean;
  /** Why the last write failed. It stays until one succeeds. */
  failure?: Error;
}

export const useSaveState = create<SaveState>(() => ({ isSaved: false }));

/** Writes the open project to storage after each change, one write at a time. */
export class Autosave {
  /** What storage holds. */
  stored: StoredProject;
  readonly stop: () => void;
  readonly #onSaved: () => void;
  #writing: Promise<void> = Promise.resolve();

  constructor(stored: StoredProject, onSaved: () => void) {
    this.stored = stored;
    this.#onSaved = onSaved;
    useSaveState.setState({ isSaved: this.#isCurrent(), failure: undefined });
    this.stop = useWorkspace.subscribe((now, before) => {
      if (now.project !== before.project) void this.save();
    });
  }

  /** Resolves when the write has committed or failed. */
  save(): Promise<void> {
    useSaveState.setState({ isSaved: this.#isCurrent() });
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  #isCurrent(): boolean {
    return changesBetween(this.stored.files, useWorkspace.getState().project.files).size === 0;
  }

  async #write(): Promise<void> {
    const { projectId, project, readOnly } = useWorkspace.getState();
    if (projectId !== this.stored.record.id || readOnly) return;
    try {
      if (!this.#isCurrent()) {
        this.stored = await saveProject(this.stored, project.catalogue.name || this.stored.record.name, project.files);
        this.#onSaved();
      }
      useSaveState.setState({ isSaved: this.#isCurrent(), failure: undefined });
    } catch (error) {
      useSaveState.setState({ isSaved: false, failure: error as Error });
    }
  }
}
