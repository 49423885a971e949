import type { Catalogue } from './catalogue.ts';
import type { Diagram } from './diagram.ts';
import { baseNameOf } from './paths.ts';
import type { Problem } from './problem.ts';

export const CATALOGUE_FILE = 'project.json';
export const LOG_FOLDER = 'message-logs/';

/** A project's meaning as plain data. The engine, the checks and the views read this. */
export interface ProjectModel {
  catalogue: Catalogue;
  /** In order of file name. */
  diagrams: Diagram[];
  /** Where a scenario finds the logs that it replays. */
  files?: ProjectFiles;
}

/** Text by path, with `/` between folders. */
export type ProjectFiles = Record<string, string>;

/** Files as they come from a disk or an archive, by path. */
export type SourceFiles = Record<string, string | Uint8Array>;

export interface Project extends ProjectModel {
  /** The folder as it is saved: `project.json`, diagrams, scenarios and message logs. */
  files: ProjectFiles;
  /** What opening lifted, repaired or did not understand. */
  notes: Problem[];
}

export const isDiagramFile = (path: string): boolean => /\.(bpmn2?|bpmn20\.xml)$/i.test(path);
export const isScenarioFile = (path: string): boolean => /\.scenario\.ya?ml$/i.test(path);
/** Logs have a folder of their own, so that no other table beside a project is ever read or rewritten. */
export const isLogFile = (path: string): boolean => /(^|\/)message-logs\/.+\.(csv|tsv|jsonl|ndjson)$/i.test(path);
/** A scenario may name a log without its folder. */
export const logIn = (files: ProjectFiles, name: string): string | undefined =>
  Object.hasOwn(files, name) ? files[name] : files[LOG_FOLDER + name];
export const isProjectFile = (path: string): boolean =>
  path === CATALOGUE_FILE || isDiagramFile(path) || isScenarioFile(path) || isLogFile(path);
/** What an import may read beside those: BPEL, WSDL, schemas, and BPMN that is only named `.xml`. */
export const isForeignFile = (path: string): boolean => /\.(bpel|wsdl|xsd|xml)$/i.test(path) && !isDiagramFile(path);
/** Version control, dependencies and what operating systems leave in folders. */
export const isIgnoredPath = (path: string): boolean => /(^|\/)(\.|node_modules(\/|$)|__MACOSX(\/|$))/.test(path);
export const isArchive = (path: string): boolean => /\.zip$/i.test(path);
/** Whether opening a project looks into the file, wherever in the folder it is. */
export const isReadable = (path: string): boolean =>
  isProjectFile(baseNameOf(path)) || isLogFile(path) || isForeignFile(path);
