import { type CheckedProblem, checkProject, findFix } from '../../core/analysis/checks/check-project.ts';
import { emptyCatalogue } from '../../core/project/catalogue.ts';
import { parseCatalogue, serializeCatalogue } from '../../core/project/catalogue-file.ts';
import type { Diagram } from '../../core/project/diagram.ts';
import type { ProjectEdit } from '../../core/project/edit.ts';
import { formatsUsedBy } from '../../core/project/formats-used.ts';
import type { Problem } from '../../core/project/problem.ts';
import type { Project } from '../../core/project/project.ts';
import { loadFormats } from '../../core/values/payload.ts';
import { type FileChanges, withChanges } from '../storage/file-changes.ts';
import { serve } from './serve.ts';

export type ListedProblem = Omit<CheckedProblem, 'fix'> & { fixLabel?: string };

type PostedEdit = Omit<ProjectEdit, 'catalogue'> & { catalogue?: string };

/** What is new since the last check. What stays keeps its identity, and so its findings. */
export interface ProjectUpdate {
  /** As text, because exact numbers cannot be posted. */
  catalogue?: string;
  /** Each diagram, or only its file name when it is unchanged. */
  diagrams: (Diagram | string)[];
  files: FileChanges;
  notes: Problem[];
}

let project: Project = { catalogue: emptyCatalogue(''), diagrams: [], files: {}, notes: [] };

async function follow({ catalogue, diagrams, files, notes }: ProjectUpdate): Promise<Project> {
  const known = new Map(project.diagrams.map((diagram) => [diagram.file, diagram]));
  project = {
    catalogue: catalogue === undefined ? project.catalogue : parseCatalogue(catalogue),
    diagrams: diagrams.map((diagram) => (typeof diagram === 'string' ? known.get(diagram)! : diagram)),
    files: withChanges(project.files, files),
    notes,
  };
  await loadFormats(formatsUsedBy(project));
  return project;
}

const checks = {
  /** The problems as JSON, which is quick to post and to compare with the last answer. */
  async problems(update: ProjectUpdate): Promise<string> {
    const problems = checkProject(await follow(update));
    return JSON.stringify(problems.map(({ fix, ...problem }): ListedProblem => ({ ...problem, fixLabel: fix?.label })));
  },

  async fix(update: ProjectUpdate, problem: ListedProblem): Promise<PostedEdit | undefined> {
    const edit = findFix(await follow(update), problem)?.edit;
    return edit && { ...edit, catalogue: edit.catalogue && serializeCatalogue(edit.catalogue) };
  },
};

export type Checks = typeof checks;

serve(checks);
