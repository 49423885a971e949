import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { BottomPanel } from '../../../shell/bottom-panel.tsx';
import { PanelBoundary } from '../../../shell/panel-boundary.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { InstancePanel } from '../instances/instance-panel.tsx';
import { useRunQuery } from '../run/use-run-query.ts';
import { useRunSelection } from '../selection.ts';
import { SequenceTab } from '../sequence/sequence-tab.tsx';
import { ResultsTab } from '../volume/results-tab.tsx';
import { WhyPanel } from '../why/why-panel.tsx';
import { KeysTab } from './keys-tab.tsx';
import styles from './lists.module.css';
import { LogTab } from './log-tab.tsx';
import { MessagesTab } from './messages-tab.tsx';
import { Summary } from './summary.tsx';
import { WaitingTab } from './waiting-tab.tsx';

function Detail(): ReactNode {
  const { selected } = useRunSelection();
  if (selected?.kind === 'instance') return <InstancePanel key={selected.instance} name={selected.instance} />;
  if (selected) return <WhyPanel selected={selected} />;
  return (
    <EmptyState icon={MousePointerClick} title="Why, or why not?">
      Select a message, a wait or an instance.
    </EmptyState>
  );
}

export function RunTabs(): ReactNode {
  const { data: overview } = useRunQuery('overview', []);
  const besideDetail = (list: ReactNode): ReactNode => (
    <div className={styles.split}>
      <div>{list}</div>
      <div>
        <PanelBoundary name="The explanation">
          <Detail />
        </PanelBoundary>
      </div>
    </div>
  );
  const tabs = [
    { id: 'messages', label: 'Messages', count: overview?.messages, content: besideDetail(<MessagesTab />) },
    { id: 'waiting', label: 'Waiting', count: overview?.waits, content: besideDetail(<WaitingTab />) },
    { id: 'keys', label: 'Key values', content: besideDetail(<KeysTab />) },
    { id: 'sequence', label: 'Sequence', content: besideDetail(<SequenceTab />) },
    { id: 'log', label: 'Log', content: besideDetail(<LogTab />) },
    { id: 'results', label: 'Results', content: <ResultsTab /> },
  ];
  return <BottomPanel tabs={tabs} summary={overview && <Summary overview={overview} />} />;
}
