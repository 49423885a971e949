import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { EditorArea } from './editor-area.tsx';
import { PanelBoundary } from './panel-boundary.tsx';
import { SidePanel } from './side-panel.tsx';
import styles from './workbench.module.css';

interface WorkbenchProps {
  left: ReactNode;
  right?: ReactNode;
  bottom?: ReactNode;
  /** The bottom panel's first height, as a share of the window's. */
  bottomShare?: number;
  /** A row between the file tabs and the canvas. */
  toolbar?: ReactNode;
  /** A page in place of the files and the canvas. */
  children?: ReactNode;
}

/** The layout of a mode. Each part is a flex column of full height. */
export function Workbench({ left, right, bottom, bottomShare = 0.35, toolbar, children }: WorkbenchProps): ReactNode {
  return (
    <Group className={styles.workbench}>
      <SidePanel side="left" size={247}>
        {left}
      </SidePanel>
      <Separator aria-label="Resize the left panel" className={styles.separator} />
      <Panel id="rest">
        <Group orientation="vertical">
          <Panel id="upper">
            <Group>
              <Panel id="editor">
                <div className={styles.panel}>
                  <PanelBoundary name="The editor">{children ?? <EditorArea toolbar={toolbar} />}</PanelBoundary>
                </div>
              </Panel>
              {right && <Separator aria-label="Resize the right panel" className={styles.separator} />}
              {right && (
                <SidePanel side="right" size={327}>
                  {right}
                </SidePanel>
              )}
            </Group>
          </Panel>
          {bottom && <Separator aria-label="Resize the bottom panel" className={styles.separator} />}
          {bottom && (
            <SidePanel side="bottom" size={Math.round(innerHeight * bottomShare)}>
              {bottom}
            </SidePanel>
          )}
        </Group>
      </Panel>
    </Group>
  );
}
