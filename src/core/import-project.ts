import { layOut, undrawnNotes } from './bpmn/layout/lay-out.ts';
import { readDiagram } from './bpmn/read-diagram.ts';
import { parseDiagram, serializeDiagram } from './bpmn/xml.ts';
import { leftOut } from './dialects/left-out.ts';
import { readCondition } from './expressions/condition.ts';
import { InputError } from './input-error.ts';
import { openProject } from './open-project.ts';
import type { Diagram } from './project/diagram.ts';
import { nodesOf } from './project/elements.ts';
import { freePath, safePath } from './project/paths.ts';
import type { Problem } from './project/problem.ts';
import { CATALOGUE_FILE, isProjectFile, type Project, type SourceFiles } from './project/project.ts';
import type { Source } from './project/sources.ts';

/** Each of our own projects by itself, then all other tools' files as one, since they may refer to each other. */
export async function importSources(sources: Source[]): Promise<Project[]> {
  const isNative = ({ files }: Source): boolean => Object.hasOwn(files, CATALOGUE_FILE);
  const foreign = sources.filter((source) => !isNative(source));
  const together = new Map<string, string | Uint8Array>();
  for (const { name, files } of foreign) {
    const folder = foreign.length > 1 && Object.keys(files).length > 1 ? `${name}/` : '';
    for (const [path, content] of Object.entries(files))
      together.set(
        freePath(folder + path, (taken) => together.has(taken)),
        content,
      );
  }

  const projects: Project[] = [];
  for (const { files } of sources.filter(isNative)) projects.push(await importProject(files));
  if (foreign[0]) {
    const lifted = await importProject(Object.fromEntries(together), foreign[0].name);
    const { properties, keys } = lifted.catalogue;
    if (Object.keys(lifted.files).length + properties.length + keys.length === 1) {
      const file = together.size === 1 ? [...together.keys()][0] : foreign[0].name;
      throw new InputError('there is nothing to import: no BPMN diagram, scenario or correlation set', { file });
    }
    projects.push(lifted);
  }
  return projects;
}

/** Opens files as a project with a diagram for every process. Its notes are the import report. */
export async function importProject(sources: SourceFiles, name?: string): Promise<Project> {
  const project = await openProject(sources, { name, repairProcessIds: true });
  const paths = Object.keys(sources).map((path) => safePath(path));
  const files = { ...project.files };
  const diagrams: Diagram[] = [];
  const notes = [
    project.notes,
    paths.includes(CATALOGUE_FILE) ? leftOut(paths.filter((path) => !isProjectFile(path))) : [],
  ];

  for (const diagram of project.diagrams) {
    const { file } = diagram;
    const { definitions } = parseDiagram(file, files[file]!);
    const changes = await layOut(file, definitions);
    if (changes.length > 0) files[file] = serializeDiagram(definitions);
    // The report's lines are those of the files that were given, and this text is no longer theirs.
    const aboutDrawing = [...changes, ...undrawnNotes(file, definitions)];
    notes.push(
      aboutDrawing.map((note) => ({ ...note, line: diagram.lines.get(note.element ?? '') })),
      unreadConditions(diagram),
    );
    diagrams.push(readDiagram(file, definitions));
  }
  return { ...project, files, diagrams, notes: notes.flat() };
}

function unreadConditions(diagram: Diagram): Problem[] {
  const { file, processes, lines } = diagram;
  const containers = [
    ...processes,
    ...nodesOf({ diagrams: [diagram] }).flatMap(({ node }) => (node.content ? [node.content] : [])),
  ];
  return containers
    .flatMap(({ flows }) => flows)
    .flatMap(({ id, condition }): Problem[] => {
      if (!condition || readCondition(condition)) return [];
      const text = `The condition "${condition.text}" is not understood. A simulation asks which path to take.`;
      return [{ code: 'unread-condition', severity: 'info', file, element: id, line: lines.get(id), text }];
    });
}
