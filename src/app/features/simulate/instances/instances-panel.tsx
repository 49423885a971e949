import { BookmarkPlus, ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../../core/wording.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { PanelHeader } from '../../../ui/panel-header.tsx';
import { FilterBar } from '../lists/filter-bar.tsx';
import { useFilters } from '../lists/filters.ts';
import { isNarrowed } from '../lists/run-table.tsx';
import { useRun } from '../run/store.ts';
import { useRunQuery } from '../run/use-run-query.ts';
import { askToSave } from '../save-dialog.tsx';
import { VolumeMenu } from '../volume/volume-menu.tsx';
import volume from '../volume/volume.module.css';
import { InstanceList } from './instance-list.tsx';
import { INSTANCE_STATES } from './instance-state.tsx';
import styles from './instances.module.css';
import { StartMenu } from './start-menu.tsx';

const STATES = Object.entries(INSTANCE_STATES).map(([id, { label, icon }]) => ({ id, label, icon }));

export function InstancesPanel(): ReactNode {
  const { data: overview } = useRunQuery('overview', []);
  const hasActions = useRun(({ position }) => position > 0);
  const [isFiltering, setFiltering] = useState(() => isNarrowed(useFilters.getState().instances));
  const toggleFilter = (): void => {
    useFilters.setState({ instances: {} });
    setFiltering(!isFiltering);
  };
  return (
    <>
      <PanelHeader
        title="Instances"
        detail={overview && `${formatCount(overview.active)} active · ${formatCount(overview.done)} done`}
      >
        <IconButton icon={ListFilter} label="Filter instances" aria-expanded={isFiltering} onPress={toggleFilter} />
      </PanelHeader>
      {isFiltering && <FilterBar list="instances" noun="instances" options={STATES} />}
      <div className={styles.list}>
        <InstanceList />
      </div>
      <div className={styles.footer}>
        <div className={volume.starters}>
          <StartMenu />
          <VolumeMenu />
        </div>
        <Button icon={BookmarkPlus} isDisabled={!hasActions} onPress={askToSave}>
          Save run as scenario
        </Button>
      </div>
    </>
  );
}
