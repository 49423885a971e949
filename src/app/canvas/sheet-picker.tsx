import { ChevronDown, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { MenuButton } from '../ui/menu.tsx';
import { attempt } from '../workspace/notices.ts';
import { CAUGHT_UP, type DiagramEditor } from './diagram-editor.ts';
import { sheetsOf, shownSheet } from './sheets.ts';
import { useModelerValue } from './use-modeler-value.ts';

/** For a file that has several diagrams, as other tools write them. */
export function SheetPicker({ editor }: { editor: DiagramEditor }): ReactNode {
  const shown = useModelerValue(editor.modeler, CAUGHT_UP, () => shownSheet(editor.modeler));
  const sheets = sheetsOf(editor.modeler);
  if (sheets.length < 2) return null;
  const index = sheets.findIndex(({ id }) => id === shown);
  return (
    <MenuButton items={sheets.map(({ id, label }) => ({ label, onAction: () => attempt(() => editor.showSheet(id)) }))}>
      <Button variant="ghost" icon={Layers}>
        Diagram {index + 1} of {sheets.length}
        <ChevronDown aria-hidden />
      </Button>
    </MenuButton>
  );
}
