import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Panel, usePanelRef } from 'react-resizable-panels';
import { preferences } from '../storage/preferences.ts';
import { useHasStarted } from '../workspace/first-drawing.ts';
import { type Side, usePanelRequest } from '../workspace/navigation.ts';
import { useWorkspace } from '../workspace/store.ts';
import { PanelBoundary } from './panel-boundary.tsx';
import styles from './workbench.module.css';

const SIDES = {
  left: { name: 'Left panel', minSize: 180, collapsedSize: 0 },
  right: { name: 'Right panel', minSize: 260, collapsedSize: 0 },
  bottom: { name: 'Bottom panel', minSize: 100, collapsedSize: 36 },
};

interface SidePanelProps {
  side: Side;
  /** In pixels, until the user has chosen a size. */
  size: number;
  children: ReactNode;
}

function focusWithin(panel: HTMLElement): void {
  (panel.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]') ?? panel).focus();
}

/** A panel at the edge of the page that can be resized and collapsed, and stays as it was left. */
export function SidePanel({ side, size, children }: SidePanelProps): ReactNode {
  const { name, ...limits } = SIDES[side];
  const panel = usePanelRef();
  const hasStarted = useHasStarted();
  const content = useRef<HTMLElement>(null);
  // The modes share their side panels, so that the canvas stays in place, but need different room below it.
  const [preference] = useState(() => `panel:${side === 'bottom' ? useWorkspace.getState().mode : side}`);
  const [defaultSize] = useState(() => Number(preferences.getItem(preference) ?? size));
  const openSize = useRef(defaultSize < limits.minSize ? size : defaultSize);
  const [isHidden, setHidden] = useState(defaultSize === 0);

  useEffect(
    () =>
      usePanelRequest.subscribe(({ request }) => {
        if (request?.side !== side || !panel.current) return;
        if (panel.current.isCollapsed()) {
          panel.current.resize(openSize.current);
          setHidden(false);
        } else if (request.action === 'toggle') panel.current.collapse();
        // A collapsed panel takes the focus only once it is shown.
        if (request.action === 'focus') requestAnimationFrame(() => content.current && focusWithin(content.current));
      }),
    [side, panel],
  );

  return (
    <Panel
      {...limits}
      id={side}
      panelRef={panel}
      collapsible
      defaultSize={defaultSize}
      maxSize={side === 'bottom' ? '80%' : '45%'}
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }, _id, before) => {
        setHidden(inPixels < 1);
        if (!before) return;
        if (inPixels >= limits.minSize) openSize.current = inPixels;
        preferences.setItem(preference, String(Math.round(inPixels)));
      }}
    >
      <section ref={content} tabIndex={-1} inert={isHidden} aria-label={name} className={styles.panel} data-side={side}>
        <PanelBoundary name={name}>{hasStarted && children}</PanelBoundary>
      </section>
    </Panel>
  );
}
