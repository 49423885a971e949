import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../../core/wording.ts';
import { IconButton } from '../../../ui/button.tsx';
import { FilterBar } from '../lists/filter-bar.tsx';
import { useFilters } from '../lists/filters.ts';
import listStyles from '../lists/lists.module.css';
import { MESSAGES } from '../lists/messages-tab.tsx';
import { isNarrowed, NOTHING_FOUND } from '../lists/run-table.tsx';
import { useRunQuery } from '../run/use-run-query.ts';
import { selectInRun, useRunSelection } from '../selection.ts';
import { SequenceDiagram } from './sequence-diagram.tsx';
import styles from './sequence.module.css';

const MESSAGES_PER_PAGE = 40;

export function SequenceTab(): ReactNode {
  const filter = useFilters(({ messages }) => messages);
  const { selected } = useRunSelection();
  const [skipped, setSkipped] = useState(0);
  const { data: page } = useRunQuery('sequencePage', [filter, { from: skipped, count: MESSAGES_PER_PAGE }]);
  if (!page) return null;
  if (skipped > 0 && skipped >= page.total) setSkipped(0);
  if (!page.total && !isNarrowed(filter)) return MESSAGES.empty;

  const last = page.total - skipped;
  const first = Math.max(1, last - MESSAGES_PER_PAGE + 1);
  const turn = (pages: number) => (): void => setSkipped(skipped + pages * MESSAGES_PER_PAGE);
  return (
    <>
      <FilterBar list="messages" noun="messages" options={MESSAGES.options}>
        {page.total > MESSAGES_PER_PAGE && (
          <>
            <span className={listStyles.found}>
              {formatCount(first)} to {formatCount(last)} of {formatCount(page.total)}
            </span>
            <IconButton icon={ChevronLeft} label="Earlier messages" isDisabled={first === 1} onPress={turn(1)} />
            <IconButton icon={ChevronRight} label="Later messages" isDisabled={skipped === 0} onPress={turn(-1)} />
          </>
        )}
      </FilterBar>
      {page.total === 0 ? (
        NOTHING_FOUND
      ) : (
        <div className={styles.scroller}>
          <SequenceDiagram label="Sequence diagram" sequence={page} selected={selected} onSelect={selectInRun} />
        </div>
      )}
    </>
  );
}
