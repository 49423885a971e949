import type { ReactNode } from 'react';
import type { Process } from '../../../core/project/diagram.ts';
import { labelOf } from '../../../core/project/elements.ts';
import { LinkButton } from '../../ui/button.tsx';
import { reveal } from '../../workspace/navigation.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { DocumentationField, IdField, NameField } from './fields/basic-fields.tsx';
import { Hint, Section } from './section.tsx';
import { ActivationSection } from './sections/activation-section.tsx';
import { AdHocSection } from './sections/ad-hoc-section.tsx';
import { AliasesSection } from './sections/aliases-section.tsx';
import { AssignmentsSection } from './sections/assignments-section.tsx';
import { BehaviourSection } from './sections/behaviour-section.tsx';
import { BranchesSection, FlowSection } from './sections/branches-section.tsx';
import { CallSection } from './sections/call-section.tsx';
import { ConversationSection } from './sections/conversation-section.tsx';
import { CorrelationsSection } from './sections/correlations-section.tsx';
import { DeliverySection } from './sections/delivery-section.tsx';
import { DurationSection } from './sections/duration-section.tsx';
import { AddTriggerSection, EventsSection } from './sections/events-section.tsx';
import { LoopSection } from './sections/loop-section.tsx';
import { PayloadSection } from './sections/payload-section.tsx';
import { ScriptSection } from './sections/script-section.tsx';
import { findSubject, type Subject } from './subject.ts';

const NODE_SECTIONS = [
  EventsSection,
  CorrelationsSection,
  AliasesSection,
  DeliverySection,
  PayloadSection,
  CallSection,
  ScriptSection,
  ActivationSection,
  BranchesSection,
  AdHocSection,
  AssignmentsSection,
  ConversationSection,
  DurationSection,
  LoopSection,
  BehaviourSection,
  AddTriggerSection,
];

interface TabProps {
  file: string;
  subject: Subject;
}

export function BasicTab({ file, subject: { kind, element } }: TabProps): ReactNode {
  return (
    <Section>
      <NameField file={file} element={element} />
      {kind === 'node' && <DocumentationField file={file} element={element} />}
      <IdField file={file} element={element} />
    </Section>
  );
}

export function ProcessSection({ file, process }: { file: string; process: Process }): ReactNode {
  return (
    <Section>
      <NameField file={file} element={process} noun="Process" />
      <IdField file={file} element={process} noun="Process" />
      <Hint>
        Its instances are named {process.id}#1, {process.id}#2 and so on.
      </Hint>
    </Section>
  );
}

function EndLink({ file, element }: { file: string; element: string }): ReactNode {
  const end = useWorkspace(({ project }) => findSubject(project, { file, element }));
  return <LinkButton onPress={() => reveal(file, element)}>{end ? labelOf(end.element) : element}</LinkButton>;
}

export function ImplementationTab({ file, subject }: TabProps): ReactNode {
  switch (subject.kind) {
    case 'node':
      return NODE_SECTIONS.map((NodeSection, index) => <NodeSection key={index} placed={subject.placed} />);
    case 'flow':
      return <FlowSection source={subject.source} flow={subject.element} />;
    case 'process':
      return <ProcessSection file={file} process={subject.element} />;
    case 'pool':
      return subject.process ? (
        <ProcessSection file={file} process={subject.process} />
      ) : (
        <Section>
          <Hint>It stands for the outside. In a simulation, you send its messages.</Hint>
        </Section>
      );
    case 'messageFlow':
      return (
        <Section>
          <Hint>
            It limits what <EndLink file={file} element={subject.element.source.element} /> sends to the process of{' '}
            <EndLink file={file} element={subject.element.target.element} />. The message and its correlations are set
            at these two ends.
          </Hint>
        </Section>
      );
  }
}
