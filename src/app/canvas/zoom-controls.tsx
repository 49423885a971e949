import { ImageDown, MapIcon, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { MenuButton } from '../ui/menu.tsx';
import { attempt } from '../workspace/notices.ts';
import { imageCommands } from './canvas-commands.ts';
import styles from './canvas.module.css';
import { editorOf } from './editors.ts';
import { SheetPicker } from './sheet-picker.tsx';
import { useModelerValue } from './use-modeler-value.ts';
import { fitDiagram, stepZoom } from './viewport.ts';

export function ZoomControls({ file }: { file: string }): ReactNode {
  const editor = editorOf(file);
  const { modeler } = editor;
  const percent = useModelerValue(modeler, 'canvas.viewbox.changed', () =>
    Math.round((modeler.get('canvas').zoom() || 1) * 100),
  );
  const hasMinimap = useModelerValue(modeler, 'minimap.toggle', () => modeler.get('minimap').isOpen());
  const images = imageCommands(editor).map(({ title, run }) => ({ label: title, onAction: () => attempt(run) }));

  return (
    <div role="group" aria-label="View" className={styles.zoom}>
      <SheetPicker editor={editor} />
      <IconButton icon={Minus} label="Zoom out" onPress={() => stepZoom(modeler, 'out')} />
      <Button
        variant="ghost"
        className={styles.percent}
        aria-label={`${percent}%, reset zoom`}
        onPress={() => modeler.get('canvas').zoom(1)}
      >
        {percent}%
      </Button>
      <IconButton icon={Plus} label="Zoom in" onPress={() => stepZoom(modeler, 'in')} />
      <IconButton icon={Maximize} label="Fit to window" onPress={() => fitDiagram(modeler)} />
      <IconButton
        icon={MapIcon}
        label="Minimap"
        aria-pressed={hasMinimap}
        onPress={() => modeler.get('minimap').toggle()}
      />
      <MenuButton items={images} placement="bottom end">
        <IconButton icon={ImageDown} label="Save as image" />
      </MenuButton>
    </div>
  );
}
