import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Toolbar } from 'react-aria-components/Toolbar';
import type { BpmnModeler } from '../services.ts';
import { shapeOf, type Stencil, STENCILS, TOOLS } from './entries.ts';
import styles from './palette.module.css';
import { placeShape } from './place-shape.ts';

export function Palette({ modeler }: { modeler: BpmnModeler }): ReactNode {
  const [activeTool, setActiveTool] = useState<string | null>(null);
  const pressed = useRef<Stencil>(undefined);
  useEffect(() => {
    const update = ({ tool }: { tool: string | null }): void => setActiveTool(tool);
    modeler.on('tool-manager.update', update);
    return () => modeler.off('tool-manager.update', update);
  }, [modeler]);

  return (
    <Toolbar aria-label="Palette" orientation="vertical" className={styles.palette}>
      {TOOLS.map((tool) => (
        <button
          key={tool.tool}
          type="button"
          className={`bpmn-icon-${tool.icon}`}
          title={tool.label}
          aria-label={tool.label}
          aria-pressed={activeTool === tool.tool}
          onClick={(event) => tool.activate(modeler, event.nativeEvent)}
        />
      ))}
      <hr />
      {STENCILS.map((stencil) => {
        const pickUp = (event: Event): void => modeler.get('create').start(event, shapeOf(modeler, stencil));
        return (
          <button
            key={stencil.label}
            type="button"
            className={`bpmn-icon-${stencil.icon}`}
            title={stencil.label}
            aria-label={stencil.label}
            // The browser's `dragstart` comes too late for a quick drag: bpmn-js would miss the pointer entering the canvas.
            onMouseDown={() => (pressed.current = stencil)}
            onMouseLeave={(event) => {
              if (event.buttons === 1 && pressed.current === stencil) pickUp(event.nativeEvent);
              pressed.current = undefined;
            }}
            onClick={(event) => {
              const isKeyboard = event.detail === 0;
              if (isKeyboard) placeShape(modeler, shapeOf(modeler, stencil));
              else pickUp(event.nativeEvent);
            }}
          />
        );
      })}
    </Toolbar>
  );
}
