import { completeProject } from '../../core/complete-project.ts';
import { InputError } from '../../core/input-error.ts';
import { openDiagram } from '../../core/open-project.ts';
import { NewerFormatError, parseCatalogue } from '../../core/project/catalogue-file.ts';
import type { Diagram } from '../../core/project/diagram.ts';
import type { Problem } from '../../core/project/problem.ts';
import { CATALOGUE_FILE, isDiagramFile, type Project } from '../../core/project/project.ts';
import { type FileChanges, withChanges } from '../storage/file-changes.ts';

const UNREADABLE = 'unreadable-file';
const INCONSISTENT = 'inconsistent-files';

/** A diagram's text together with its meaning. */
export interface DiagramVersion {
  text: string;
  diagram: Diagram;
}

export const unreadableFiles = ({ notes }: Project): Problem[] => notes.filter(({ code }) => code === UNREADABLE);

export const faultOf = (project: Project, file: string): Problem | undefined =>
  unreadableFiles(project).find((note) => note.file === file);

const byFile = (a: Diagram, b: Diagram): number => (a.file < b.file ? -1 : 1);

export function withDiagram(project: Project, { text, diagram }: DiagramVersion): Project {
  const diagrams = project.diagrams.includes(diagram)
    ? project.diagrams
    : [...project.diagrams.filter(({ file }) => file !== diagram.file), diagram].toSorted(byFile);
  return { ...project, files: { ...project.files, [diagram.file]: text }, diagrams };
}

function noteOf(code: string, error: unknown): Problem {
  const { reason, file = CATALOGUE_FILE, line } = error instanceof InputError ? error : new InputError(String(error));
  return { code, severity: 'error', file, line, text: reason };
}

/** Reads only the changed files. One that does not parse keeps its text and gets a note, so that no typing is lost. */
export async function withFiles(project: Project, changes: FileChanges): Promise<Project> {
  let { catalogue } = project;
  const diagrams = project.diagrams.filter(({ file }) => !changes.has(file));
  const notes = project.notes.filter(({ file, code }) => !changes.has(file) && code !== INCONSISTENT);
  for (const [file, text] of changes) {
    if (text === null) continue;
    try {
      if (file === CATALOGUE_FILE) catalogue = parseCatalogue(text);
      else if (isDiagramFile(file)) {
        const opened = openDiagram(file, text);
        diagrams.push(opened.diagram);
        notes.push(...opened.notes);
      }
    } catch (error) {
      // A project that held such a file would be refused from then on.
      if (error instanceof NewerFormatError) throw error;
      notes.push({ ...noteOf(UNREADABLE, error), file });
    }
  }
  const read = { catalogue, diagrams: diagrams.toSorted(byFile), files: withChanges(project.files, changes), notes };
  return completeProject(read).catch((error: unknown) => ({ ...read, notes: [...notes, noteOf(INCONSISTENT, error)] }));
}
