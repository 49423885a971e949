import { Braces, Check, Split, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PressEvent } from 'react-aria-components';
import type { WaitRow } from '../../../../core/engine/views/waiting.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { MenuButton } from '../../../ui/menu.tsx';
import { showDialog } from '../dialogs.tsx';
import { perform } from '../run/actions.ts';
import { selectionOfWait, showInRun } from '../selection.ts';
import { ChoiceDialog } from './choice-dialog.tsx';
import styles from './instances.module.css';
import { VariablesDialog } from './variables-dialog.tsx';

function CompleteButtons({ wait }: { wait: WaitRow }): ReactNode {
  const { instance, element, label, iteration } = wait;
  const action = { kind: 'complete', element, instance, iteration } as const;
  const complete = ({ target }: PressEvent): void => {
    // The button is about to go, and would take the keyboard's place with it.
    target.closest<HTMLElement>('[role="grid"], [role="tabpanel"]')?.focus();
    perform(action);
  };
  const withVariables = (): void =>
    showDialog((close) => (
      <VariablesDialog
        title={`Complete ${label} in ${instance}`}
        submitLabel="Complete"
        action={action}
        onClose={close}
      />
    ));
  return (
    <>
      <Button icon={Check} aria-label={`Complete task ${label} in ${instance}`} onPress={complete}>
        Complete task
      </Button>
      <IconButton icon={Braces} label={`Complete ${label} in ${instance} with variables`} onPress={withVariables} />
    </>
  );
}

function ChooseButton({ wait }: { wait: WaitRow }): ReactNode {
  const { instance, label, choice } = wait;
  const props = { icon: Split, 'aria-label': `Choose path at ${label} in ${instance}`, children: 'Choose path' };
  if (!choice!.takesOne) {
    return <Button {...props} onPress={() => showDialog((close) => <ChoiceDialog wait={wait} onClose={close} />)} />;
  }
  const items = choice!.flows.map(({ id, label: text }) => ({
    label: text,
    onAction: () => perform({ kind: 'choose', flows: [id], instance }),
  }));
  return (
    <MenuButton items={items}>
      <Button {...props} />
    </MenuButton>
  );
}

/** What the user can do about a wait, if it waits for them. */
export function TodoButton({ wait }: { wait: WaitRow }): ReactNode {
  return (
    <span className={styles.todo}>
      {wait.kind === 'task' && <CompleteButtons wait={wait} />}
      {wait.kind === 'choice' && <ChooseButton wait={wait} />}
      {wait.kind === 'incident' && (
        <Button icon={TriangleAlert} onPress={() => showInRun(selectionOfWait(wait))}>
          Show incident
        </Button>
      )}
    </span>
  );
}
