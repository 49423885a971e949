import { FileCode } from 'lucide-react';
import { lazy, type ReactNode, useEffect } from 'react';
import { summaryOf } from '../../core/analysis/checks/summary.ts';
import { isDiagramFile } from '../../core/project/project.ts';
import { useProblemMarkers, useProblems } from '../features/problems/use-problems.ts';
import { showTransfer, useImportNotes } from '../features/transfer/store.ts';
import { LinkButton } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { openFile } from '../workspace/navigation.ts';
import { faultOf } from '../workspace/project-files.ts';
import { useWorkspace } from '../workspace/store.ts';
import { BottomPanel } from './bottom-panel.tsx';
import { TextFile } from './text-file.tsx';
import { Workbench } from './workbench.tsx';

const Inspector = lazy(async () => ({ default: (await import('../features/inspector/inspector.tsx')).Inspector }));
const Structure = lazy(async () => ({ default: (await import('../features/structure/structure.tsx')).Structure }));
const Problems = lazy(async () => ({ default: (await import('../features/problems/problems.tsx')).Problems }));
const Usages = lazy(async () => ({ default: (await import('../features/structure/usages.tsx')).Usages }));
const AliasMatrix = lazy(async () => ({
  default: (await import('../features/structure/alias-matrix.tsx')).AliasMatrix,
}));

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

  const { problems, isChecking } = useProblems();
  useProblemMarkers(problems);
  const hasImportReport = useImportNotes() !== undefined;

  const tabs = [
    { id: 'problems', label: 'Problems', count: problems?.length, content: <Problems /> },
    { id: 'usages', label: 'Usages', content: <Usages /> },
    { id: 'aliases', label: 'Aliases', content: <AliasMatrix /> },
    { id: 'xml', label: 'XML', content: <XmlView /> },
  ];
  const summary = (
    <>
      {hasImportReport && <LinkButton onPress={() => showTransfer('report')}>Import report</LinkButton>}
      <span role="status" aria-label="Checks" data-checking={isChecking}>
        {problems && summaryOf(problems, ' · ')}
      </span>
    </>
  );
  return <BottomPanel tabs={tabs} summary={summary} />;
}

export function DesignMode(): ReactNode {
  return <Workbench left={<Structure />} right={<Inspector />} bottom={<DesignTabs />} bottomShare={0.17} />;
}
