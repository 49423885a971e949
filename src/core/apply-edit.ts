import { readDiagram } from './bpmn/read-diagram.ts';
import { elementFinder, writeElement, writeRename } from './bpmn/write-element.ts';
import { parseDiagram, serializeDiagram } from './bpmn/xml.ts';
import { completeProject } from './complete-project.ts';
import { InputError } from './input-error.ts';
import { parseCatalogue, serializeCatalogue } from './project/catalogue-file.ts';
import type { ProjectEdit } from './project/edit.ts';
import { safePath } from './project/paths.ts';
import { CATALOGUE_FILE, isDiagramFile, type Project } from './project/project.ts';

/** The project after an edit: whole files first, then renames, then elements. Untouched diagrams keep their identity. */
export async function applyEdit(project: Project, edit: ProjectEdit): Promise<Project> {
  const { elements = [], renames = [] } = edit;
  const files = new Map(Object.entries(project.files));
  const diagrams = new Map(project.diagrams.map((diagram) => [diagram.file, diagram]));
  const replaced = new Map(Object.entries(edit.files ?? {}).map(([path, text]) => [safePath(path), text]));
  for (const [path, text] of replaced) {
    if (text === null) files.delete(path);
    else files.set(path, text);
    diagrams.delete(path);
  }

  const typed = replaced.get(CATALOGUE_FILE);
  const catalogue = edit.catalogue ?? (typeof typed === 'string' ? parseCatalogue(typed) : project.catalogue);
  if (edit.catalogue || typed === null) files.set(CATALOGUE_FILE, serializeCatalogue(catalogue));

  const editsByFile = Map.groupBy(elements, ({ file }) => file);
  const renamedIn = project.diagrams.filter(({ messages, signals }) =>
    renames.some(({ kind, from }) => (kind === 'message' ? messages : signals).includes(from)),
  );
  const notes = project.notes.filter(({ file }) => !replaced.has(file));
  const touched = [...replaced.keys(), ...renamedIn.map(({ file }) => file)].filter(
    (file) => isDiagramFile(file) && files.has(file),
  );
  for (const file of new Set([...touched, ...editsByFile.keys()])) {
    const text = files.get(file);
    if (text === undefined) throw new InputError('the project has no such file', { file });
    const parsed = parseDiagram(file, text);
    const { definitions } = parsed;
    const renamed = renames.filter((rename) => writeRename(definitions, rename));
    const find = elementFinder(file, definitions);
    for (const { element, changes } of editsByFile.get(file) ?? []) writeElement(find(element), changes);
    if (parsed.repaired || renamed.length > 0 || editsByFile.has(file)) files.set(file, serializeDiagram(definitions));
    diagrams.set(file, readDiagram(file, definitions));
    if (replaced.has(file)) notes.push(...parsed.notes);
  }
  return completeProject({ catalogue, diagrams: [...diagrams.values()], files: Object.fromEntries(files), notes });
}
