import { InputError } from '../../../core/input-error.ts';
import { parseCatalogue, serializeCatalogue } from '../../../core/project/catalogue-file.ts';
import { CATALOGUE_FILE, type ProjectFiles } from '../../../core/project/project.ts';
import { download } from '../../storage/download.ts';
import { changesBetween } from '../../storage/file-changes.ts';
import { loadProject, markDeleted, saveProject, unsavedProject } from '../../storage/projects.ts';
import { keepVersionNow } from '../../storage/versions.ts';
import { isOpenElsewhere } from '../../storage/writer-lock.ts';
import { applyProjectEdit, currentProject } from '../../workspace/edits.ts';
import { saveNow, storedProject } from '../../workspace/session.ts';
import { openFirstProject } from '../../workspace/start.ts';
import { useWorkspace } from '../../workspace/store.ts';

const isOpen = (id: string): boolean => id === useWorkspace.getState().projectId;

async function refuseIfOpenElsewhere(id: string): Promise<void> {
  if (isOpen(id) ? useWorkspace.getState().readOnly : await isOpenElsewhere(id)) {
    throw new InputError('Another tab is editing this project. Close it there first.');
  }
}

export function named(files: ProjectFiles, name: string): ProjectFiles {
  return { ...files, [CATALOGUE_FILE]: serializeCatalogue({ ...parseCatalogue(files[CATALOGUE_FILE] ?? '{}'), name }) };
}

export async function renameProject(id: string, name: string): Promise<void> {
  await refuseIfOpenElsewhere(id);
  if (isOpen(id)) {
    await applyProjectEdit('Rename project', ({ catalogue }) => ({ catalogue: { ...catalogue, name } }));
    return saveNow();
  }
  const stored = await loadProject(id);
  await saveProject(stored, name, named(stored.files, name));
}

export async function duplicateProject(id: string, name: string): Promise<void> {
  const { files } = isOpen(id) ? await currentProject() : await loadProject(id);
  await saveProject(unsavedProject(name), name, named(files, name));
}

/** Moves it to the bin. In place of the open project, another opens. */
export async function deleteProject(id: string): Promise<void> {
  await refuseIfOpenElsewhere(id);
  await saveNow();
  await markDeleted(id, true);
  if (isOpen(id)) await openFirstProject();
}

/** One undo step, and the state before it becomes a version too. */
export async function restoreVersion(files: ProjectFiles): Promise<void> {
  await saveNow();
  await keepVersionNow(storedProject()!);
  await applyProjectEdit('Restore version', (project) => ({
    files: Object.fromEntries(changesBetween(project.files, files)),
  }));
}

export async function downloadProject(): Promise<void> {
  const [{ zipProject }, { files, catalogue }] = await Promise.all([
    import('../../../core/project/archive.ts'),
    currentProject(),
  ]);
  download(`${catalogue.name}.zip`, zipProject(files), 'application/zip');
}
