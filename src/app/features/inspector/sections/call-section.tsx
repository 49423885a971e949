import { SquareArrowOutUpRight, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { labelOf } from '../../../../core/project/elements.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import { reveal } from '../../../workspace/navigation.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { editNode } from '../edit-element.ts';
import styles from '../inspector.module.css';
import { Section, type SectionProps } from '../section.tsx';

export function CallSection({ placed }: SectionProps): ReactNode {
  const diagrams = useWorkspace((state) => state.project.diagrams);
  const { type, calledElement, callsGlobalTask } = placed.node;
  if (type !== 'callActivity') return null;
  const processes = diagrams.flatMap((diagram) =>
    diagram.processes.map((process) => ({
      id: process.id,
      label: labelOf(process),
      detail: diagram.file,
      icon: Workflow,
    })),
  );
  const called = processes.find(({ id }) => id === calledElement);
  const other =
    calledElement && !called
      ? [{ id: calledElement, label: calledElement, detail: callsGlobalTask ? 'global task' : 'not in this project' }]
      : [];
  return (
    <Section>
      <div className={styles.row}>
        <Select
          label="Called process"
          options={[...other, ...processes]}
          value={calledElement}
          onChange={(id) => editNode('Change called process', placed, { calledElement: id })}
        />
        {called && (
          <IconButton
            icon={SquareArrowOutUpRight}
            label="Open the called process"
            variant="secondary"
            size="field"
            onPress={() => reveal(called.detail, called.id)}
          />
        )}
      </div>
    </Section>
  );
}
