import { Mail, MousePointerClick, MoveRight, PanelLeft, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { labelOf, placeOf } from '../../../core/project/elements.ts';
import { elementIcon, elementTypeLabel } from '../../ui/element-icon.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { FieldOwner } from './fields/use-typed.ts';
import { Header } from './header.tsx';
import styles from './inspector.module.css';
import { ShapePanel } from './shape-panel.tsx';
import { BasicTab, ImplementationTab, ProcessSection } from './subject-tabs.tsx';
import { findSubject, type Subject } from './subject.ts';

const TABS = [
  { id: 'basic', label: 'Basic' },
  { id: 'implementation', label: 'Implementation' },
] as const;

function describe(subject: Subject, file: string) {
  switch (subject.kind) {
    case 'node':
      return {
        Icon: elementIcon(subject.element),
        what: `${elementTypeLabel(subject.element)} in ${placeOf(subject.placed)}`,
      };
    case 'flow':
      return { Icon: MoveRight, what: `Sequence flow from ${labelOf(subject.source.node)}` };
    case 'messageFlow':
      return { Icon: Mail, what: 'Message flow' };
    case 'pool':
      return {
        Icon: PanelLeft,
        what: subject.process ? `Pool of the process ${subject.process.id}` : 'Pool without a process',
      };
    case 'process':
      return { Icon: Workflow, what: `Process in ${file}` };
  }
}

function SubjectPanel({ file, subject }: { file: string; subject: Subject }): ReactNode {
  const tab = useWorkspace((state) => state.inspectorTab);
  return (
    <>
      <Header {...describe(subject, file)} title={labelOf(subject.element)} />
      <Tabs
        label="Properties"
        tabs={TABS}
        value={tab}
        onChange={(inspectorTab) => useWorkspace.setState({ inspectorTab })}
      >
        {tab === 'basic' ? (
          <BasicTab file={file} subject={subject} />
        ) : (
          <ImplementationTab file={file} subject={subject} />
        )}
      </Tabs>
    </>
  );
}

/** A diagram without pools has nothing to select for its process, so that shows when nothing else does. */
function NothingSelected(): ReactNode {
  const diagram = useWorkspace(({ project, activeFile }) => project.diagrams.find(({ file }) => file === activeFile));
  const process = diagram?.processes.length === 1 ? diagram.processes[0] : undefined;
  return (
    <>
      {diagram && process && (
        <ProcessSection key={`${diagram.file} ${process.id}`} file={diagram.file} process={process} />
      )}
      <EmptyState icon={MousePointerClick} title="Nothing selected">
        Select an element to edit its name, message and correlations.
      </EmptyState>
    </>
  );
}

export function Inspector(): ReactNode {
  const selection = useWorkspace((state) => state.selection);
  const subject = useWorkspace(({ project }) => selection && findSubject(project, selection));
  const owner = useWorkspace(({ projectId, activeFile }) => JSON.stringify([projectId, selection ?? activeFile]));
  return (
    <section aria-label="Inspector" className={styles.inspector}>
      <FieldOwner key={owner} value={owner}>
        {!selection && <NothingSelected />}
        {selection &&
          (subject ? <SubjectPanel file={selection.file} subject={subject} /> : <ShapePanel {...selection} />)}
      </FieldOwner>
    </section>
  );
}
