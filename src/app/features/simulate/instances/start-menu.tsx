import { Braces, CirclePlay, Mail, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entrance } from '../../../../core/engine/views/overview.ts';
import { Button } from '../../../ui/button.tsx';
import { MenuButton, type MenuEntry } from '../../../ui/menu.tsx';
import { requestPanel } from '../../../workspace/navigation.ts';
import { idOf, useComposer } from '../composer/store.ts';
import { showDialog } from '../dialogs.tsx';
import { perform } from '../run/actions.ts';
import { useRunQuery } from '../run/use-run-query.ts';
import { VariablesDialog } from './variables-dialog.tsx';

function entriesOf({ process, name, at, needs }: Entrance): MenuEntry[] {
  if (needs) {
    return needs.map((message) => ({
      label: name,
      detail: `by sending ${message.name}`,
      icon: Mail,
      onAction() {
        useComposer.setState(({ handovers }) => ({ chosen: idOf(message), handovers: handovers + 1 }));
        requestPanel('right', 'show');
      },
    }));
  }
  const label = at ? `${name} at ${at.label}` : name;
  const action = { kind: 'start', process, at: at?.id } as const;
  const withVariables = (): void =>
    showDialog((close) => (
      <VariablesDialog title={`Start ${label}`} submitLabel="Start" action={action} onClose={close} />
    ));
  return [
    { label, icon: CirclePlay, onAction: () => perform(action) },
    { label, detail: 'with variables…', icon: Braces, onAction: withVariables },
  ];
}

export function StartMenu(): ReactNode {
  const { data: entrances } = useRunQuery('entrances', []);
  const items = entrances?.flatMap(entriesOf) ?? [];
  return (
    <MenuButton items={items}>
      <Button icon={Plus} isDisabled={items.length === 0}>
        Start instance
      </Button>
    </MenuButton>
  );
}
