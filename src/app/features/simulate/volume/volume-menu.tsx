import { FileSpreadsheet, Layers, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { MenuButton, type MenuEntry } from '../../../ui/menu.tsx';
import { showDialog } from '../dialogs.tsx';
import { tryTo } from '../run/session.ts';

async function askToGenerate(): Promise<void> {
  const [{ GenerateDialog }, { prepareDraft }] = await Promise.all([
    import('./generate-dialog.tsx'),
    import('./generate-draft.ts'),
  ]);
  const options = await prepareDraft();
  showDialog((close) => <GenerateDialog options={options} onClose={close} />);
}

async function askToReplay(): Promise<void> {
  const { ReplayDialog } = await import('./replay-dialog.tsx');
  showDialog((close) => <ReplayDialog onClose={close} />);
}

const ITEMS: MenuEntry[] = [
  { label: 'Generate traffic…', icon: Shuffle, onAction: () => tryTo(askToGenerate) },
  { label: 'Replay a message log…', icon: FileSpreadsheet, onAction: () => tryTo(askToReplay) },
];

export function VolumeMenu(): ReactNode {
  return (
    <MenuButton items={ITEMS}>
      <Button icon={Layers}>Volume</Button>
    </MenuButton>
  );
}
