import { type RefObject, startTransition, useLayoutEffect, useState } from 'react';
import type { BpmnModeler } from '../services.ts';
import type { Box } from './placement.ts';

const CHANGES = ['elements.changed', 'root.set', 'import.render.complete'];
const TILE = 600;

export interface VisibleArea extends Box {
  scale: number;
}

/**
 * Moves `layer` with the canvas. Gives what is on screen, grown to whole tiles, so that panning seldom renders,
 * and a new object whenever elements have changed.
 */
export function useVisibleArea(modeler: BpmnModeler, layer: RefObject<HTMLElement | null>): VisibleArea | undefined {
  const [area, setArea] = useState<VisibleArea>();

  useLayoutEffect(() => {
    let known = '';
    const measure = (): void => {
      const { x, y, width, height, scale } = modeler.get('canvas').viewbox();
      layer.current!.style.setProperty('transform', `scale(${scale}) translate(${-x}px, ${-y}px)`);
      const tiles = (length: number): number => Math.floor(length / TILE) * TILE;
      const next = {
        x: tiles(x) - TILE,
        y: tiles(y) - TILE,
        width: tiles(width) + 4 * TILE,
        height: tiles(height) + 4 * TILE,
        scale: Math.round(scale * 10) / 10,
      };
      if (known === JSON.stringify(next)) return;
      known = JSON.stringify(next);
      setArea(next);
    };
    // The edit itself is painted first.
    const refresh = (): void => startTransition(() => setArea((current) => current && { ...current }));

    measure();
    modeler.on('canvas.viewbox.changed', measure);
    modeler.on(CHANGES, refresh);
    return () => {
      modeler.off('canvas.viewbox.changed', measure);
      modeler.off(CHANGES, refresh);
    };
  }, [modeler, layer]);

  return area;
}
