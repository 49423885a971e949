import { InputError } from './input-error.ts';
import type { Diagram } from './project/diagram.ts';
import { formatsUsedBy } from './project/formats-used.ts';
import type { Project } from './project/project.ts';
import { loadFormats } from './values/payload.ts';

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
