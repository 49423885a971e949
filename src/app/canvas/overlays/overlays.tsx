import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { createPortal } from 'react-dom';
import type { Diagram } from '../../../core/project/diagram.ts';
import { keyColor } from '../../ui/key-color.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { useDecorations } from '../decorations.ts';
import type { BpmnModeler } from '../services.ts';
import { onFlowAnimation } from '../signals.ts';
import { correlationsIn, decorationsIn } from './annotations.ts';
import { ElementOverlay } from './element-overlay.tsx';
import { sendDot } from './flow-dots.ts';
import { markElements } from './marks.ts';
import styles from './overlays.module.css';
import { anchorOf, boxOf, overlaps } from './placement.ts';
import { useVisibleArea } from './use-visible-area.ts';

/** Smaller than this, nobody could read them. With the culling it bounds the work, however large the diagram. */
const SMALLEST_SCALE = 0.3;

/** Badges, counts, markers and moving dots, in one layer above the diagram. */
export function Overlays({ modeler, diagram }: { modeler: BpmnModeler; diagram: Diagram }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const dots = useRef<HTMLDivElement>(null);
  const area = useVisibleArea(modeler, layer);
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const highlightedKey = useWorkspace((workspace) => workspace.highlightedKey);
  const layers = useDecorations();
  const correlations = correlationsIn(diagram);
  const decorations = useMemo(() => decorationsIn(diagram.file, layers), [diagram.file, layers]);

  useEffect(() => {
    const lit = correlations.entries().filter(([, list]) => list.some(({ key }) => key === highlightedKey));
    const key = { color: keyColor(catalogue, highlightedKey ?? ''), elements: lit.map(([id]) => id).toArray() };
    return markElements(modeler, decorations.values().toArray().flat(), key);
  }, [modeler, decorations, correlations, catalogue, highlightedKey, area]);

  useEffect(
    () => onFlowAnimation((animation) => animation.file === diagram.file && sendDot(modeler, dots.current!, animation)),
    [modeler, diagram.file],
  );

  const canvas = modeler.get('canvas');
  const registry = modeler.get('elementRegistry');
  const ids = area && area.scale >= SMALLEST_SCALE ? new Set([...correlations.keys(), ...decorations.keys()]) : [];
  const visible = [...ids]
    .flatMap((id) => registry.get(id) ?? [])
    .filter((element) => element.parent && !element.hidden && overlaps(boxOf(element), area!))
    .filter((element) => canvas.findRoot(element) === canvas.getRootElement());

  return createPortal(
    <div ref={layer} className={styles.layer}>
      {visible.map((element) => (
        <ElementOverlay
          key={element.id}
          anchor={anchorOf(element)}
          catalogue={catalogue}
          correlations={correlations.get(element.id)}
          decorations={decorations.get(element.id)}
        />
      ))}
      <div ref={dots} />
    </div>,
    canvas.getContainer(),
  );
}
