import { InputError } from '../../core/input-error.ts';
import { type Project, type ProjectFiles } from '../../core/project/project.ts';
import { changesBetween } from '../storage/file-changes.ts';
import { type FolderLink, readFolderLink, writeFolderLink } from '../storage/folder-links.ts';
import { loadProject, type StoredProject, unsavedProject } from '../storage/projects.ts';
import { WriterLock } from '../storage/writer-lock.ts';
import { Autosave, useSaveState } from './autosave.ts';
import { enqueue, useEditsPending } from './edit-queue.ts';
import { currentProject } from './edits.ts';
import { FolderSync, useFolder } from './folder-sync.ts';
import { clearHistory, useHistory } from './history.ts';
import { attempt } from './notices.ts';
import { withFiles } from './project-files.ts';
import { NO_PROJECT, showProject, useWorkspace } from './store.ts';
import { rememberedView } from './view-memory.ts';

let session: { autosave: Autosave; lock: WriterLock } | undefined;

/** Resolves when every edit so far has been written, or the write has failed. */
export async function saveNow(): Promise<void> {
  await currentProject();
  await session?.autosave.save();
}

/** A project that was only opened, and that storage refuses, is no loss. */
export function hasUnsavedWork(): boolean {
  const { done, undone } = useHistory.getState();
  return useEditsPending.getState() || (!useSaveState.getState().isSaved && done.length + undone.length > 0);
}

export const storedProject = (): StoredProject | undefined => session?.autosave.stored;

export const takeOver = (): void => session?.lock.takeOver();

/** Shows what storage holds now. Unless `discardUnsaved` is set, edits that could not be saved stay on screen. */
export async function reloadFromStorage(discardUnsaved = false): Promise<void> {
  const { autosave } = session!;
  const stored = await loadProject(autosave.stored.record.id);
  await enqueue(async () => {
    if (session?.autosave !== autosave || stored.record.revision <= autosave.stored.record.revision) return;
    if (!useSaveState.getState().isSaved && !discardUnsaved) return;
    const { project } = useWorkspace.getState();
    const reloaded = await withFiles(project, changesBetween(project.files, stored.files));
    autosave.stored = stored;
    clearHistory();
    showProject(reloaded);
    useSaveState.setState({ isSaved: true, failure: undefined });
  });
}

const stopFolderSync = async (): Promise<void> => useFolder.getState()?.sync.stop();

/** Only the tab that writes the project touches its folder. */
async function startFolderSync(): Promise<void> {
  const { autosave } = session!;
  // Blocked storage has a notice of its own.
  const link = await readFolderLink(autosave.stored.record.id).catch(() => undefined);
  const isWriter = session?.autosave === autosave && !useWorkspace.getState().readOnly;
  if (link && isWriter && !useFolder.getState()) void new FolderSync(link, autosave).sync();
}

/** From now on the open project is saved to this folder too, or to none. */
export async function linkFolder(link: FolderLink | undefined): Promise<void> {
  const { projectId, readOnly } = useWorkspace.getState();
  if (readOnly) throw new InputError('Another tab is editing this project. Take over to edit it here');
  await stopFolderSync();
  await writeFolderLink(projectId, link);
  await startFolderSync();
}

async function saveEverywhere(): Promise<void> {
  await saveNow();
  await useFolder.getState()?.sync.sync();
}

function becomeViewer(): void {
  useWorkspace.setState({ readOnly: true });
  void stopFolderSync();
}

async function becomeWriter(): Promise<void> {
  await reloadFromStorage().finally(() => useWorkspace.setState({ readOnly: false }));
  await saveNow();
  await startFolderSync();
}

function readProject(files: ProjectFiles, name: string): Promise<Project> {
  const unread = { ...NO_PROJECT, catalogue: { ...NO_PROJECT.catalogue, name } };
  return withFiles(unread, new Map(Object.entries(files)));
}

async function leave(): Promise<void> {
  if (!session) return;
  await saveEverywhere();
  if (hasUnsavedWork() && !confirm('Your last changes could not be saved. Leave this project and lose them?')) {
    throw new Error('The project stays open. Download it to keep your changes.');
  }
  await stopFolderSync();
  session.autosave.stop();
  session.lock.close();
}

async function enter(stored: StoredProject, files: ProjectFiles): Promise<void> {
  const { id: projectId, name } = stored.record;
  const project = await readProject(files, name);
  await leave();
  const lock = new WriterLock(projectId, {
    acquired: () => attempt(becomeWriter),
    lost: becomeViewer,
    handOver: saveEverywhere,
    savedElsewhere: () => attempt(reloadFromStorage),
  });
  const readOnly = !(await lock.open());
  clearHistory();
  useWorkspace.setState(({ revision }) => ({
    ...useWorkspace.getInitialState(),
    ...rememberedView(projectId, project),
    projectId,
    project,
    readOnly,
    revision: revision + 1,
  }));
  session = { lock, autosave: new Autosave(stored, () => lock.announceSave()) };
  await session.autosave.save();
  await startFolderSync();
}

export async function openStoredProject(id: string): Promise<void> {
  if (id === useWorkspace.getState().projectId) return;
  const stored = await loadProject(id);
  await enter(stored, stored.files);
}

/** Opens the files as a new project. It opens even if storage then refuses it. */
export function createProject(files: ProjectFiles): Promise<void> {
  return enter(unsavedProject('Untitled'), files);
}
