import { liveDiagrams } from '../workspace/live-diagrams.ts';
import { useWorkspace } from '../workspace/store.ts';
import { DiagramEditor } from './diagram-editor.ts';

const editors = new Map<string, DiagramEditor>();

/** One modeler for each open file, since importing clears its view and its commands. */
export function editorOf(file: string): DiagramEditor {
  let editor = editors.get(file);
  if (!editor) {
    editor = new DiagramEditor(file);
    editors.set(file, editor);
    liveDiagrams.set(file, editor);
  }
  return editor;
}

export function activeEditor(): DiagramEditor | undefined {
  const { activeFile } = useWorkspace.getState();
  return activeFile === undefined ? undefined : editors.get(activeFile);
}

useWorkspace.subscribe(({ projectId, openFiles }, before) => {
  if (projectId === before.projectId && openFiles === before.openFiles) return;
  for (const [file, editor] of editors) {
    if (projectId === before.projectId && openFiles.includes(file)) continue;
    editors.delete(file);
    liveDiagrams.delete(file);
    // React still has to take its listeners off, and a last edit may have to be read.
    setTimeout(() => editor.modeler.destroy(), 1000);
  }
});
