import type { Catalogue } from './catalogue.ts';
import type { Diagram } from './diagram.ts';
import type { Problem } from './problem.ts';

export const CATALOGUE_FILE = 'project.json';

/** A project's meaning as plain data. The engine, the checks and the views read this. */
export interface ProjectModel {
  catalogue: Catalogue;
  /** In order of file name. */
  diagrams: Diagram[];
}

/** Text by path, with `/` between folders. */
export type ProjectFiles = Record<string, string>;

export interface Project extends ProjectModel {
  /** The folder as it is saved: `project.json`, diagrams and scenarios. */
  files: ProjectFiles;
  /** What opening lifted, repaired or did not understand. */
  notes: Problem[];
}

export const isDiagramFile = (path: string): boolean => /\.(bpmn2?|bpmn20\.xml)$/i.test(path);
export const isScenarioFile = (path: string): boolean => /\.scenario\.ya?ml$/i.test(path);
