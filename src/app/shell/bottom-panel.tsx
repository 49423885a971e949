import { PanelBottom } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { requestPanel, showBottomTab } from '../workspace/navigation.ts';
import { useWorkspace } from '../workspace/store.ts';
import { PanelBoundary } from './panel-boundary.tsx';

export interface BottomTab {
  id: string;
  label: string;
  count?: number;
  content: ReactNode;
}

/** Shows the workspace's `bottomTab`, or the first tab where that belongs to another mode. */
export function BottomPanel({ tabs, summary }: { tabs: readonly BottomTab[]; summary?: ReactNode }): ReactNode {
  const wanted = useWorkspace(({ bottomTab }) => bottomTab);
  const shown = tabs.find(({ id }) => id === wanted) ?? tabs[0]!;
  const actions = (
    <>
      {summary}
      <IconButton
        icon={PanelBottom}
        label="Collapse or expand the bottom panel"
        onPress={() => requestPanel('bottom', 'toggle')}
      />
    </>
  );
  return (
    <Tabs label="Bottom panel" tabs={tabs} value={shown.id} onChange={showBottomTab} actions={actions}>
      <PanelBoundary key={shown.id} name={shown.label}>
        {shown.content}
      </PanelBoundary>
    </Tabs>
  );
}
