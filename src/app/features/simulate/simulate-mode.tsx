import { type ReactNode, useEffect } from 'react';
import { Workbench } from '../../shell/workbench.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { Composer } from './composer/composer.tsx';
import { RunDialogs } from './dialogs.tsx';
import { InstancesPanel } from './instances/instances-panel.tsx';
import { RunTabs } from './lists/run-tabs.tsx';
import { CanvasLink } from './on-canvas/canvas-link.tsx';
import { call, currentModel, tryTo } from './run/session.ts';
import { useFreshAnswers } from './run/use-run-query.ts';
import { Toolbar } from './toolbar/toolbar.tsx';

export function SimulateMode(): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const diagrams = useWorkspace(({ project }) => project.diagrams);
  useFreshAnswers();
  useEffect(() => tryTo(() => call((service) => service.edit(currentModel()))), [catalogue, diagrams]);

  return (
    <>
      <Workbench left={<InstancesPanel />} toolbar={<Toolbar />} right={<Composer />} bottom={<RunTabs />} />
      <CanvasLink />
      <RunDialogs />
    </>
  );
}
