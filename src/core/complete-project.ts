import { InputError } from './input-error.ts';
import type { Diagram } from './project/diagram.ts';
import { nodesOf } from './project/elements.ts';
import type { Project, ProjectModel } from './project/project.ts';
import { loadFormats, type PayloadFormat } from './values/payload.ts';

/** The last step of opening or editing: what holds across files, and the libraries that running it needs. */
export async function completeProject(project: Project): Promise<Project> {
  const diagrams = project.diagrams.toSorted((a, b) => (a.file < b.file ? -1 : 1));
  refuseRepeatedProcesses(diagrams);
  await loadFormats(formatsUsedBy(project));
  return { ...project, diagrams };
}

/** Scenarios, call activities and reports name a process by its id alone. */
function refuseRepeatedProcesses(diagrams: Diagram[]): void {
  const files = new Map<string, string>();
  for (const { file, processes, lines } of diagrams) {
    for (const { id } of processes) {
      const reason = `the process id "${id}" is also in ${files.get(id)}; each process of a project needs its own`;
      if (files.has(id)) throw new InputError(reason, { file, line: lines.get(id) });
      files.set(id, file);
    }
  }
}

export function formatsUsedBy(project: ProjectModel): PayloadFormat[] {
  const definitions = [...project.catalogue.messages, ...project.catalogue.signals];
  const formats = new Set(definitions.map(({ format }) => format));
  const own = nodesOf(project).flatMap(({ node }) => [
    ...node.assignments,
    ...node.correlations.flatMap(({ aliases, bindings }) => [...aliases, ...bindings]),
  ]);
  const uses = [...definitions.flatMap(({ aliases }) => aliases), ...own];
  if (uses.some(({ expression }) => expression.language === 'xpath')) formats.add('xml');
  return [...formats];
}
