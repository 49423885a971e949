import { type ReactNode, useState } from 'react';
import type { WaitRow } from '../../../../core/engine/views/waiting.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ActionDialog } from '../action-dialog.tsx';

/** For a gateway that can take several paths at once. */
export function ChoiceDialog({ wait, onClose }: { wait: WaitRow; onClose: () => void }): ReactNode {
  const { instance, label, choice } = wait;
  const [flows, setFlows] = useState<string[]>([]);
  return (
    <ActionDialog
      title="Choose paths"
      subtitle={`${instance} at ${label}`}
      submitLabel="Go on"
      action={{ kind: 'choose', flows, instance }}
      onClose={onClose}
    >
      {choice!.flows.map(({ id, label: text }) => (
        <Checkbox
          key={id}
          label={text}
          isSelected={flows.includes(id)}
          onChange={(isChosen) => setFlows(isChosen ? [...flows, id] : flows.filter((flow) => flow !== id))}
        />
      ))}
    </ActionDialog>
  );
}
