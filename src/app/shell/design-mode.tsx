import { FileCode } from 'lucide-react';
import { lazy, type ReactNode, useEffect } from 'react';
import { isDiagramFile } from '../../core/project/project.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { openFile } from '../workspace/navigation.ts';
import { faultOf } from '../workspace/project-files.ts';
import { useWorkspace } from '../workspace/store.ts';
import { BottomPanel } from './bottom-panel.tsx';
import { TextFile } from './text-file.tsx';
import { Workbench } from './workbench.tsx';

const Inspector = lazy(async () => ({ default: (await import('../features/inspector/inspector.tsx')).Inspector }));

function XmlView(): ReactNode {
  const file = useWorkspace(({ activeFile }) => activeFile);
  if (file !== undefined && isDiagramFile(file)) return <TextFile key={file} file={file} />;
  return (
    <EmptyState icon={FileCode} title="No diagram is open">
      Open a diagram to read and edit its XML.
    </EmptyState>
  );
}

function DesignTabs(): ReactNode {
  const file = useWorkspace(({ activeFile }) => activeFile);
  useEffect(() => {
    const fault = file === undefined ? undefined : faultOf(useWorkspace.getState().project, file);
    if (fault) openFile(fault.file, fault.line ?? 1);
  }, [file]);

  return <BottomPanel tabs={[{ id: 'xml', label: 'XML', content: <XmlView /> }]} />;
}

export function DesignMode(): ReactNode {
  return <Workbench left={null} right={<Inspector />} bottom={<DesignTabs />} bottomShare={0.17} />;
}
