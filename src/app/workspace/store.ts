import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { emptyCatalogue } from '../../core/project/catalogue.ts';
import type { Project, ProjectModel } from '../../core/project/project.ts';

export type Mode = 'design' | 'simulate' | 'verify';

export interface Selection {
  file: string;
  element: string;
}

export interface Workspace {
  /** Empty until a project is open. */
  projectId: string;
  /** Current soon after each edit. Diagrams and a catalogue that did not change keep their identity. */
  project: Project;
  revision: number;
  /** Set while another tab writes this project. */
  readOnly: boolean;
  mode: Mode;
  openFiles: string[];
  activeFile: string | undefined;
  /** The place to bring into view. A new object asks again. */
  revealed: { file: string; element?: string; line?: number } | undefined;
  selection: Selection | undefined;
  highlightedKey: string | undefined;
  bottomTab: string;
  inspectorTab: 'basic' | 'implementation';
}

export const NO_PROJECT: Project = { catalogue: emptyCatalogue(''), diagrams: [], files: {}, notes: [] };

export const useWorkspace = create<Workspace>(() => ({
  projectId: '',
  project: NO_PROJECT,
  revision: 0,
  readOnly: false,
  mode: 'design',
  openFiles: [],
  activeFile: undefined,
  revealed: undefined,
  selection: undefined,
  highlightedKey: undefined,
  bottomTab: 'problems',
  inspectorTab: 'implementation',
}));

/** What the project means. It stays the same while shapes are moved and scenarios are typed. */
export const useProjectModel = (): ProjectModel =>
  useWorkspace(useShallow(({ project: { catalogue, diagrams } }) => ({ catalogue, diagrams })));

/** Makes `project` the current one, and closes the tabs of files that it does not have. */
export function showProject(project: Project): void {
  useWorkspace.setState(({ revision, openFiles, activeFile, selection }) => {
    const exists = (path: string | undefined): boolean => path !== undefined && Object.hasOwn(project.files, path);
    const remaining = openFiles.every(exists) ? openFiles : openFiles.filter(exists);
    return {
      project,
      revision: revision + 1,
      openFiles: remaining,
      activeFile: exists(activeFile) ? activeFile : remaining.at(-1),
      selection: exists(selection?.file) ? selection : undefined,
    };
  });
}
