import { isDiagramFile, type Project } from '../../core/project/project.ts';
import { preferences } from '../storage/preferences.ts';
import { unreadableFiles } from './project-files.ts';
import { useWorkspace, type Workspace } from './store.ts';

type View = Pick<Workspace, 'openFiles' | 'activeFile'>;

/** The tabs as they were left. A file that does not parse comes to the front, since it needs attention. */
export function rememberedView(projectId: string, project: Project): View {
  const left: Partial<View> = JSON.parse(preferences.getItem(`view:${projectId}`) ?? '{}');
  const paths = Object.keys(project.files);
  const kept = left.openFiles?.filter((path) => paths.includes(path)) ?? [];
  const tabs = kept.length > 0 ? kept : paths.filter(isDiagramFile).toSorted().slice(0, 5);
  const activeFile = unreadableFiles(project)[0]?.file ?? tabs.find((path) => path === left.activeFile) ?? tabs[0];
  return {
    openFiles: activeFile === undefined || tabs.includes(activeFile) ? tabs : [...tabs, activeFile],
    activeFile,
  };
}

/** The address names the project, so that a reload or a bookmark opens the same one. */
export const rememberedProject = (): string | null => location.hash.slice(1) || preferences.getItem('project');

export const showProjectInAddress = (): void => history.replaceState(null, '', `#${useWorkspace.getState().projectId}`);

export function rememberViews(): void {
  useWorkspace.subscribe(({ projectId, project, openFiles, activeFile }, before) => {
    if (projectId !== before.projectId) {
      preferences.setItem('project', projectId);
      showProjectInAddress();
    }
    if (openFiles !== before.openFiles || activeFile !== before.activeFile) {
      preferences.setItem(`view:${projectId}`, JSON.stringify({ openFiles, activeFile }));
    }
    if (project.catalogue !== before.project.catalogue)
      document.title = `${project.catalogue.name} · Correlation Studio`;
  });
}
