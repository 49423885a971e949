import { FilePlus, Workflow } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { isDiagramFile, isScenarioFile } from '../../core/project/project.ts';
import { Canvas } from '../canvas/canvas.tsx';
import { ZoomControls } from '../canvas/zoom-controls.tsx';
import { showProjectDialog } from '../features/projects/dialogs.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { useWorkspace } from '../workspace/store.ts';
import styles from './editor-area.module.css';
import { FileTabs } from './file-tabs.tsx';
import { PanelBoundary } from './panel-boundary.tsx';
import { TextFile } from './text-file.tsx';

const ScenarioEditor = lazy(async () => ({
  default: (await import('../features/verify/scenarios/scenario-editor.tsx')).ScenarioEditor,
}));

function OpenFile({ file }: { file: string | undefined }): ReactNode {
  if (file !== undefined && isScenarioFile(file))
    return (
      <Suspense>
        <ScenarioEditor key={file} file={file} />
      </Suspense>
    );
  if (file !== undefined) return isDiagramFile(file) ? <Canvas file={file} /> : <TextFile file={file} />;
  const newDiagram = (
    <Button icon={FilePlus} onPress={() => showProjectDialog({ kind: 'new-file', type: 'diagram' })}>
      New diagram
    </Button>
  );
  return (
    <EmptyState icon={Workflow} title="No file is open" action={newDiagram}>
      Open one with the + above, or start a new diagram.
    </EmptyState>
  );
}

export function EditorArea({ toolbar }: { toolbar?: ReactNode }): ReactNode {
  const file = useWorkspace(({ activeFile }) => activeFile);
  return (
    <>
      <div className={styles.bar}>
        <FileTabs />
        {file !== undefined && isDiagramFile(file) && <ZoomControls file={file} />}
      </div>
      {toolbar && <PanelBoundary name="The toolbar">{toolbar}</PanelBoundary>}
      <PanelBoundary key={file} name="The editor">
        <OpenFile file={file} />
      </PanelBoundary>
    </>
  );
}
