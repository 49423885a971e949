import { FolderOpen, FolderSync, FolderX } from 'lucide-react';
import { InputError } from '../../../core/input-error.ts';
import { CATALOGUE_FILE } from '../../../core/project/project.ts';
import { projectLinkedTo } from '../../storage/folder-links.ts';
import { readFolder } from '../../storage/folder.ts';
import { useFolder } from '../../workspace/folder-sync.ts';
import { notify, notifyUntilDismissed } from '../../workspace/notices.ts';
import { createProject, linkFolder, openStoredProject } from '../../workspace/session.ts';
import { showTransfer } from '../transfer/store.ts';

/** `undefined` when the user cancels. */
async function pickFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  if (!('showDirectoryPicker' in window && 'FileSystemObserver' in window)) {
    throw new Error(
      'This browser cannot work in a folder on disk; Chrome and Edge can. Use Import and Download as zip.',
    );
  }
  return showDirectoryPicker({ id: 'project', mode: 'readwrite' }).catch((error: DOMException) => {
    if (error.name !== 'AbortError') throw error;
    return undefined;
  });
}

async function openFolder(): Promise<void> {
  const folder = await pickFolder();
  if (!folder) return;
  const linked = await projectLinkedTo(folder);
  if (linked !== undefined) return openStoredProject(linked).then(() => useFolder.getState()?.sync.sync());
  const files = await readFolder(folder);
  if (!Object.hasOwn(files, CATALOGUE_FILE)) {
    // Lifting rewrites the diagrams, which opening a folder must not do.
    return notifyUntilDismissed(
      `The folder "${folder.name}" has no project.json. Import makes a project of other tools’ files, and Save to folder puts it there.`,
      { label: 'Import', run: () => showTransfer('import') },
    );
  }
  await createProject(files);
  await linkFolder({ folder, base: files });
}

async function saveToFolder(): Promise<void> {
  const folder = await pickFolder();
  if (!folder) return;
  if (Object.hasOwn(await readFolder(folder), CATALOGUE_FILE)) {
    throw new InputError(`The folder "${folder.name}" holds a project already. Choose another, or use Open folder.`);
  }
  await linkFolder({ folder, base: {} });
}

export async function disconnectFolder(): Promise<void> {
  const name = useFolder.getState()?.sync.folder.name;
  if (name === undefined) return notify('This tab saves to no folder.');
  await linkFolder(undefined);
  notify(`The project is now kept in this browser only. The files in "${name}" stay as they are.`);
}

export const FOLDER_ENTRIES = [
  { id: 'open-folder', title: 'Open folder…', icon: FolderOpen, run: openFolder },
  { id: 'save-to-folder', title: 'Save to folder…', icon: FolderSync, run: saveToFolder },
  { id: 'disconnect-folder', title: 'Disconnect folder', icon: FolderX, run: disconnectFolder },
];
