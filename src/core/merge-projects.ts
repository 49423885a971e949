import { applyEdit } from './apply-edit.ts';
import { firstFree } from './first-free.ts';
import type { ProjectEdit } from './project/edit.ts';
import { type Clash, mergeCatalogues, type Resolution, type Resolve } from './project/merge-catalogues.ts';
import { freePath } from './project/paths.ts';
import { CATALOGUE_FILE, isLogFile, type Project } from './project/project.ts';
import { changeId } from './project/refactor/change-id.ts';
import { followingLog } from './project/refactor/logged-names.ts';
import { renameItem } from './project/refactor/rename.ts';
import { itemsOf } from './project/usages.ts';

export interface Merge {
  /** Its notes are those of the imports, and a line for each clash. */
  project: Project;
  clashes: Clash[];
}

/** Adds imported projects to the first one. `resolve` is asked about each name that both use for different things. */
export async function mergeProjects([first, ...others]: Project[], resolve: Resolve): Promise<Merge> {
  const clashes: Clash[] = [];
  const notes = [...first!.notes];
  let project = first!;
  for (const imported of others) {
    const settled: Settle = async (clash, file, rename) => {
      const resolution = resolve(clash);
      const outcome = resolution === 'rename' ? `the imported one is now ${await rename()}` : OUTCOMES[resolution];
      clashes.push(clash);
      notes.push({
        code: 'name-clash',
        severity: 'info',
        file,
        text: `Both have the ${clash.kind} "${clash.name}": ${outcome}.`,
      });
      return resolution;
    };
    const { files, theirs, targets } = await mergeFiles(
      project,
      await renameItems(project, imported, settled),
      settled,
    );
    const { catalogue } = mergeCatalogues(project.catalogue, theirs.catalogue, resolve);
    project = await applyEdit(project, { catalogue, files });
    for (const note of imported.notes) {
      const file = targets.has(note.file) ? targets.get(note.file) : note.file;
      if (file !== undefined) notes.push({ ...note, file });
    }
  }
  return { project: { ...project, notes }, clashes };
}

/** The edit that turns a project into the result of a merge. */
export function editTowards(before: Project, after: Project): ProjectEdit {
  const paths = [...new Set([before, after].flatMap(({ files }) => Object.keys(files)))];
  const changed = paths.filter((path) => path !== CATALOGUE_FILE && before.files[path] !== after.files[path]);
  return {
    catalogue: after.catalogue,
    files: Object.fromEntries(changed.map((path) => [path, after.files[path] ?? null])),
  };
}

type Settle = (clash: Clash, file: string, rename: () => Promise<string>) => Promise<Resolution>;

const OUTCOMES = { keep: "the project's is kept", replace: "the imported one replaces the project's" };

/** Properties come first, because a key differs once one of its properties is renamed. */
async function renameItems(ours: Project, imported: Project, settle: Settle): Promise<Project> {
  let theirs = imported;
  for (const kind of ['property', 'key', 'message', 'signal'] as const) {
    const { clashes } = mergeCatalogues(ours.catalogue, theirs.catalogue, () => 'keep');
    for (const clash of clashes.filter((found) => found.kind === kind)) {
      await settle(clash, CATALOGUE_FILE, async () => {
        const taken = new Set(
          [ours, theirs].flatMap((side) => itemsOf(side, kind)).flatMap(({ id, name }) => [id, name]),
        );
        const name = firstFree(clash.name, '_', (candidate) => taken.has(candidate));
        theirs = await applyEdit(theirs, renameItem(theirs, { kind, id: clash.name }, name));
        return `"${name}"`;
      });
    }
  }
  return theirs;
}

interface MergedFiles {
  files: Record<string, string | null>;
  theirs: Project;
  /** Where each imported file went; `undefined` for one that was skipped. */
  targets: Map<string, string | undefined>;
}

/** A file clashes with ours of the same path, and with those that have one of its processes. */
async function mergeFiles(ours: Project, imported: Project, settle: Settle): Promise<MergedFiles> {
  let theirs = imported;
  const removed: string[] = [];
  const targets: MergedFiles['targets'] = new Map();
  // Many disks cannot hold two names that differ only in case.
  const ourPaths = new Map(Object.keys(ours.files).map((path) => [path.toLowerCase(), path]));
  const ourProcesses = new Map(
    ours.diagrams.flatMap(({ file, processes }) => processes.map(({ id }) => [id, file] as const)),
  );
  const processesIn = ({ diagrams }: Project, path: string): string[] =>
    diagrams.find(({ file }) => file === path)?.processes.map(({ id }) => id) ?? [];
  const describe = (side: Project, path: string): string =>
    [path, processesIn(side, path).join(', ')].filter(Boolean).join(' with ');

  // Diagrams and logs come first, because renaming a process or a log changes scenarios.
  const paths = Object.keys(imported.files);
  for (const path of new Set([...imported.diagrams.map(({ file }) => file), ...paths.filter(isLogFile), ...paths])) {
    if (path === CATALOGUE_FILE || ours.files[path] === theirs.files[path]) continue;
    const shared = processesIn(theirs, path).filter((id) => ourProcesses.has(id));
    const namesake = ourPaths.get(path.toLowerCase());
    const rivals = new Set([...(namesake ? [namesake] : []), ...shared.map((id) => ourProcesses.get(id)!)]);
    targets.set(path, path);
    if (rivals.size === 0) continue;

    const sides = {
      ours: [...rivals].map((rival) => describe(ours, rival)).join('; '),
      theirs: describe(theirs, path),
    };
    const clash: Clash =
      shared.length > 0
        ? { kind: 'process', name: shared.join(', '), ...sides }
        : { kind: 'file', name: path, ...sides };
    const resolution = await settle(clash, path, async () => {
      for (const id of shared) {
        const isTaken = (candidate: string): boolean =>
          ourProcesses.has(candidate) || Object.values(theirs.files).some((text) => text.includes(candidate));
        theirs = await applyEdit(theirs, changeId(theirs, path, id, firstFree(id, '_', isTaken)));
      }
      const isUsed = (candidate: string): boolean => ourPaths.has(candidate.toLowerCase()) || candidate in theirs.files;
      if (namesake) targets.set(path, freePath(path, isUsed));
      if (isLogFile(path)) theirs = await applyEdit(theirs, { files: followingLog(theirs, path, targets.get(path)!) });
      return describe(theirs, path).replace(path, () => targets.get(path)!);
    });
    if (resolution === 'keep') targets.set(path, undefined);
    if (resolution === 'replace') removed.push(...rivals);
  }
  const added = [...targets].flatMap(([path, target]) => (target ? [[target, theirs.files[path]!] as const] : []));
  return { theirs, targets, files: Object.fromEntries([...removed.map((path) => [path, null] as const), ...added]) };
}
