import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import styles from './canvas.module.css';
import { editorOf } from './editors.ts';
import { fitDiagram, stepZoom } from './viewport.ts';

export function ZoomControls({ file }: { file: string }): ReactNode {
  const { modeler } = editorOf(file);
  const subscribe = useCallback(
    (changed: () => void) => {
      modeler.on('canvas.viewbox.changed', changed);
      return () => modeler.off('canvas.viewbox.changed', changed);
    },
    [modeler],
  );
  const percent = useSyncExternalStore(subscribe, () => Math.round((modeler.get('canvas').zoom() || 1) * 100));

  return (
    <div role="group" aria-label="Zoom" className={styles.zoom}>
      <IconButton icon={Minus} label="Zoom out" onPress={() => stepZoom(modeler, 'out')} />
      <Button variant="ghost" aria-label={`${percent}%, reset zoom`} onPress={() => modeler.get('canvas').zoom(1)}>
        {percent}%
      </Button>
      <IconButton icon={Plus} label="Zoom in" onPress={() => stepZoom(modeler, 'in')} />
      <IconButton icon={Maximize} label="Fit to window" onPress={() => fitDiagram(modeler)} />
    </div>
  );
}
