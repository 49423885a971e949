import { idsBeside } from '../../../core/bpmn/document/ids.ts';
import { stemOf } from '../../../core/project/paths.ts';
import { isDiagramFile, isLogFile, type Project } from '../../../core/project/project.ts';
import { idFromName } from '../../canvas/readable-ids/id-from-name.ts';
import { applyProjectEdit, currentProject } from '../../workspace/edits.ts';
import { openFile } from '../../workspace/navigation.ts';
import { notify } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import type { FileType } from './dialogs.tsx';
import { freePath } from './file-names.ts';
import { emptyDiagram, emptyScenario } from './templates.ts';

function newProcessId({ diagrams }: Project, name: string): string {
  const taken = diagrams.flatMap(({ processes }) => processes.map(({ id }) => id));
  return idsBeside(taken)(idFromName(name) ?? 'Process');
}

export async function createFile(type: FileType, name: string): Promise<void> {
  const project = await currentProject();
  const path = freePath(project.files, type, name);
  const text = type === 'diagram' ? emptyDiagram(newProcessId(project, stemOf(path))) : emptyScenario(stemOf(path));
  await applyProjectEdit(`New ${type}`, { files: { [path]: text } });
  openFile(path);
}

export async function renameFile(file: string, name: string): Promise<void> {
  const project = await currentProject();
  const { files } = project;
  const path = freePath(files, isDiagramFile(file) ? 'diagram' : isLogFile(file) ? 'log' : 'scenario', name, file);
  if (path === file) return;
  const openFiles = useWorkspace.getState().openFiles.map((open) => (open === file ? path : open));
  const { followingLog } = await import('../../../core/project/refactor/logged-names.ts');
  const scenarios = isLogFile(file) ? followingLog(project, file, path) : {};
  await applyProjectEdit(`Rename ${file}`, { files: { ...scenarios, [file]: null, [path]: files[file]! } });
  useWorkspace.setState({ openFiles });
  openFile(path);
}

export async function deleteFile(file: string): Promise<void> {
  await applyProjectEdit(`Delete ${file}`, { files: { [file]: null } });
  notify(`Deleted ${file}. Undo brings it back.`);
}
