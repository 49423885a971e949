import { Braces, CirclePlay, ListVideo, Mail, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Entrance } from '../../../../core/engine/views/overview.ts';
import { isScenarioFile } from '../../../../core/project/project.ts';
import { scenarioNameOf } from '../../../../core/scenario/name.ts';
import { Button } from '../../../ui/button.tsx';
import { MenuButton, type MenuEntry } from '../../../ui/menu.tsx';
import { requestPanel } from '../../../workspace/navigation.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { idOf, useComposer } from '../composer/store.ts';
import { showDialog } from '../dialogs.tsx';
import { openInSimulate } from '../open-in-simulate.ts';
import { perform } from '../run/actions.ts';
import { tryTo } from '../run/session.ts';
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

const scenarioEntry = (file: string, text: string): MenuEntry => ({
  label: scenarioNameOf(file, text),
  detail: 'scenario',
  icon: ListVideo,
  onAction: () => tryTo(() => openInSimulate({ file })),
});

export function StartMenu(): ReactNode {
  const { data: entrances } = useRunQuery('entrances', []);
  const files = useWorkspace(({ project }) => project.files);
  const scenarios = useMemo(
    () =>
      Object.keys(files)
        .filter(isScenarioFile)
        .toSorted()
        .map((file) => scenarioEntry(file, files[file]!)),
    [files],
  );
  const starts = entrances?.flatMap(entriesOf) ?? [];
  const items: MenuEntry[] =
    starts.length && scenarios.length ? [...starts, 'separator', ...scenarios] : [...starts, ...scenarios];
  return (
    <MenuButton items={items}>
      <Button icon={Plus} isDisabled={items.length === 0}>
        Start instance
      </Button>
    </MenuButton>
  );
}
