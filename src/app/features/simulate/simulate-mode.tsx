import { type ReactNode, useEffect } from 'react';
import { Workbench } from '../../shell/workbench.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { Composer } from './composer/composer.tsx';
import { call, currentModel, tryTo } from './run/session.ts';
import { useRunSelection } from './selection.ts';
import { WhyPanel } from './why/why-panel.tsx';

export function SimulateMode(): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const diagrams = useWorkspace(({ project }) => project.diagrams);
  const { selected } = useRunSelection();
  useEffect(() => tryTo(() => call((service) => service.edit(currentModel()))), [catalogue, diagrams]);

  const detail = selected && selected.kind !== 'instance' ? <WhyPanel selected={selected} /> : <div />;
  return <Workbench left={null} right={<Composer />} bottom={detail} />;
}
