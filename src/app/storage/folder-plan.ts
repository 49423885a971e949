import { CATALOGUE_FILE, type ProjectFiles } from '../../core/project/project.ts';
import { changesBetween, type FileChanges } from './file-changes.ts';

export interface FolderPlan {
  /** Changed only here. Removals come first, since a disk may take `a.bpmn` and `A.bpmn` for one file. */
  write: FileChanges;
  /** Changed only in the folder. */
  reload: FileChanges;
  /** The folder's side of what only the user can decide. */
  conflicts: FileChanges;
}

/** Compares both sides with `base`, the files as they were when the two last agreed. */
export function planFolderSync(base: ProjectFiles, mine: ProjectFiles, folder: ProjectFiles): FolderPlan {
  const plan: FolderPlan = { write: new Map(), reload: new Map(), conflicts: new Map() };
  const changedHere = changesBetween(base, mine);
  const changedThere = changesBetween(base, folder);
  for (const [path, text] of changedHere) if (!changedThere.has(path)) plan.write.set(path, text);
  for (const [path, text] of changedThere) {
    if (changedHere.get(path) === text) continue;
    // Without its project.json the folder is no longer this project, as on another branch.
    const isGone = path === CATALOGUE_FILE && text === null;
    (changedHere.has(path) || isGone ? plan.conflicts : plan.reload).set(path, text);
  }
  return plan;
}
