import type { ProjectFiles } from '../../core/project/project.ts';
import { readProjectData, writeProjectData } from './project-data.ts';
import { listProjects } from './projects.ts';

/** Ties a stored project to a folder on disk. */
export interface FolderLink {
  folder: FileSystemDirectoryHandle;
  /** The files as they were when the project and the folder last agreed. */
  base: ProjectFiles;
}

export const readFolderLink = (projectId: string): Promise<FolderLink | undefined> =>
  readProjectData(projectId, 'folder') as Promise<FolderLink | undefined>;

export const writeFolderLink = (projectId: string, link: FolderLink | undefined): Promise<void> =>
  writeProjectData(projectId, 'folder', link);

export async function projectLinkedTo(folder: FileSystemDirectoryHandle): Promise<string | undefined> {
  for (const { id, deletedAt } of await listProjects()) {
    if (deletedAt === undefined && (await (await readFolderLink(id))?.folder.isSameEntry(folder))) return id;
  }
  return undefined;
}
