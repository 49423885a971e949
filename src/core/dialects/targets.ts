import type { Problem } from '../project/problem.ts';
import type { Project, ProjectFiles } from '../project/project.ts';

export interface Export {
  files: ProjectFiles;
  /** What the target cannot express, and what was changed for it. */
  notes: Problem[];
}

export interface ExportTarget {
  /** The value of `--to`. */
  id: string;
  label: string;
  description: string;
  run: (project: Project) => Promise<Export>;
}

/** The command and the app both offer these. Each loads its code when it runs. */
export const EXPORT_TARGETS: ExportTarget[] = [
  {
    id: 'bpmn',
    label: 'Standard BPMN',
    description: 'Files that stand alone, with the correlation elements of BPMN 2.0.',
    run: async (project) => (await import('./bpmn-export/export-bpmn.ts')).exportBpmn(project),
  },
  {
    id: 'camunda8',
    label: 'Camunda 8',
    description: 'Diagrams for Zeebe, and a page that tells each publisher how to compute the key.',
    run: async (project) => (await import('./camunda8-export/export-camunda8.ts')).exportCamunda8(project),
  },
  {
    id: 'markdown',
    label: 'Messages page',
    description: 'The messages, keys and aliases in Markdown, for the teams that send them.',
    run: async (project) => (await import('./markdown-export/export-markdown.ts')).exportMarkdown(project),
  },
];
