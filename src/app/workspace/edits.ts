import { applyEdit } from '../../core/apply-edit.ts';
import { InputError } from '../../core/input-error.ts';
import type { ProjectEdit } from '../../core/project/edit.ts';
import { safePath } from '../../core/project/paths.ts';
import { CATALOGUE_FILE, isDiagramFile, type Project, type ProjectFiles } from '../../core/project/project.ts';
import { changesBetween, type FileChanges, textOf } from '../storage/file-changes.ts';
import { enqueue } from './edit-queue.ts';
import { clearHistory, moveStep, recordStep } from './history.ts';
import { liveDiagrams } from './live-diagrams.ts';
import { openFile } from './navigation.ts';
import { type DiagramVersion, unreadableFiles, withDiagram, withFiles } from './project-files.ts';
import { showProject, useWorkspace } from './store.ts';

function commit(
  label: string,
  change: (project: Project) => Project | Promise<Project>,
  typedAt?: number,
): Promise<void> {
  return enqueue(async () => {
    const { project: before, readOnly } = useWorkspace.getState();
    if (readOnly) throw new InputError('Another tab is editing this project. Take over to edit it here');
    const after = await change(before);
    if (changesBetween(before.files, after.files).size === 0) return;
    recordStep({ label, before, after, typedAt });
    showProject(after);
  });
}

/** Such an edit would write over the text of an unreadable file, or pass it by. */
function refuseOverUnreadable(project: Project, { catalogue, renames = [], elements = [] }: ProjectEdit): void {
  const fault = unreadableFiles(project).find(({ file }) =>
    isDiagramFile(file) ? renames.length > 0 || elements.some((edit) => edit.file === file) : catalogue,
  );
  if (fault) throw new InputError(`${fault.text}. Repair this file first`, fault);
}

async function edited(before: Project, { files = {}, ...edit }: ProjectEdit): Promise<Project> {
  const changes = new Map(Object.entries(files).map(([path, text]) => [safePath(path), text]));
  let project = changes.size > 0 ? await withFiles(before, changes) : before;
  refuseOverUnreadable(project, edit);
  const isLive = (file: string): boolean =>
    !edit.renames?.length && liveDiagrams.get(file)?.shows(textOf(project.files, file)) === true;
  const { live = [], closed = [] } = Object.groupBy(edit.elements ?? [], ({ file }) =>
    isLive(file) ? 'live' : 'closed',
  );
  if (edit.catalogue || edit.renames || closed.length > 0)
    project = await applyEdit(project, { ...edit, elements: closed });
  for (const [file, edits] of Map.groupBy(live, (element) => element.file)) {
    project = withDiagram(project, liveDiagrams.get(file)!.apply(edits));
  }
  return project;
}

/** One undo step, whatever files it touches. A function is given the project as all earlier edits have left it. */
export function applyProjectEdit(
  label: string,
  edit: ProjectEdit | ((project: Project) => ProjectEdit),
): Promise<void> {
  return commit(label, (project) => edited(project, typeof edit === 'function' ? edit(project) : edit));
}

/** An edit that a canvas has made already. */
export function commitDrawing(label: string, version: DiagramVersion): Promise<void> {
  return commit(label, (project) => withDiagram(project, version));
}

export function commitTyping(file: string, text: string): Promise<void> {
  return commit(`Edit ${file}`, (project) => withFiles(project, new Map([[file, text]])), Date.now());
}

/**
 * Takes in files that changed outside, unless the project is no longer the one with `files`. The history starts anew,
 * since undoing an earlier edit would take the change back unseen.
 */
export function adoptOutsideChanges(files: ProjectFiles, changes: FileChanges): Promise<boolean> {
  return enqueue(async () => {
    const { project } = useWorkspace.getState();
    if (project.files !== files) return false;
    const reloaded = await withFiles(project, changes);
    clearHistory();
    showProject(reloaded);
    return true;
  });
}

/** The project with every edit made so far. */
export const currentProject = (): Promise<Project> => enqueue(() => useWorkspace.getState().project);

function travel(to: Project | undefined): void {
  if (!to) return;
  const { project, activeFile, mode } = useWorkspace.getState();
  const changed = [...changesBetween(project.files, to.files)]
    .filter(([path, text]) => text !== null && path !== CATALOGUE_FILE)
    .map(([path]) => path);
  showProject(to);
  // Shows what was undone, which is clear only when it is one file.
  if (mode === 'design' && changed.length === 1 && changed[0] !== activeFile) openFile(changed[0]!);
}

const canTravel = (): boolean => !useWorkspace.getState().readOnly;

export const undo = (): Promise<void> =>
  enqueue(() => travel(canTravel() ? moveStep('done', 'undone')?.before : undefined));
export const redo = (): Promise<void> =>
  enqueue(() => travel(canTravel() ? moveStep('undone', 'done')?.after : undefined));
