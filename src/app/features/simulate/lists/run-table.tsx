import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Filter, Page } from '../../../../core/engine/views/listing.ts';
import { formatCount } from '../../../../core/wording.ts';
import { Callout } from '../../../ui/callout.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import type { Option } from '../../../ui/option-list.tsx';
import type { AnswerOf } from '../../../worker/simulation/queries.ts';
import { useRunQuery } from '../run/use-run-query.ts';
import { type RunSelection, selectInRun, useRunSelection } from '../selection.ts';
import { FilterBar } from './filter-bar.tsx';
import { type ListName, useFilters } from './filters.ts';
import styles from './lists.module.css';
import { FIRST_RANGE, VirtualGrid } from './virtual-grid.tsx';

const ROW_HEIGHT = 30;
const DIGIT_WIDTH = 8;

type TableQuery = 'messageRows' | 'waitRows' | 'keyRows' | 'logRows';
type RowOf<Query extends TableQuery> = AnswerOf<Query>['rows'][number];

export interface TableSpec<Query extends TableQuery> {
  query: Query;
  list: ListName;
  label: string;
  /** In the plural. */
  noun: string;
  options: readonly Option[];
  columns: readonly {
    title: string;
    /** Without one, it is as wide as the longest text among the rows at hand. */
    width?: string;
    cell: (row: RowOf<Query>) => ReactNode;
    isMuted?: boolean;
  }[];
  /** The place of what is selected among all the rows, where that can be told without them. */
  indexOf?: (selected: RunSelection, total: number) => number | undefined;
  selectionOf: (row: RowOf<Query>) => RunSelection | undefined;
  /** Shown while the run has no such rows. */
  empty: ReactNode;
}

export const isNarrowed = (filter: Filter): boolean => Object.values(filter).some(Boolean);

export const NOTHING_FOUND = <EmptyState icon={SearchX} title="Nothing matches the filter" />;

/** A table of the run's rows, with its filter. */
export function RunTable<Query extends TableQuery>(spec: TableSpec<Query>): ReactNode {
  const { query, list, label, noun, options, columns, indexOf, selectionOf, empty } = spec;
  const filter = useFilters((filters) => filters[list]);
  const selection = useRunSelection().selected;
  const selected = JSON.stringify(selection);
  const [range, setRange] = useState(FIRST_RANGE);
  const { data, error } = useRunQuery<TableQuery>(query, [filter, range]);
  const page = data as Page<RowOf<Query>> | undefined;
  if (error) return <Callout tone="danger">{error.message}</Callout>;
  if (!page) return null;
  if (!page.total && !isNarrowed(filter)) return empty;
  const index = selection && !isNarrowed(filter) ? indexOf?.(selection, page.total) : undefined;
  const sized = columns.map(({ title, width, cell }) => ({
    title,
    width: width ?? `${Math.max(2, ...page.rows.map((row) => (cell(row) as string).length)) * DIGIT_WIDTH}px`,
  }));

  return (
    <>
      <FilterBar list={list} noun={noun} options={options}>
        <span className={styles.found}>{isNarrowed(filter) && `${formatCount(page.total)} found`}</span>
      </FilterBar>
      {page.total === 0 && NOTHING_FOUND}
      {page.total > 0 && (
        <VirtualGrid
          label={label}
          bands={[{ count: page.total, height: ROW_HEIGHT }]}
          page={page}
          onRange={setRange}
          columns={sized}
          revealed={index === undefined ? undefined : { key: selected, index }}
          isSelected={(row) => selected !== undefined && JSON.stringify(selectionOf(row)) === selected}
          onSelect={(row) => selectInRun(selectionOf(row))}
        >
          {(row) =>
            columns.map(({ title, cell, isMuted }) => {
              const content = cell(row);
              const tip = typeof content === 'string' ? content : undefined;
              return (
                <div key={title} role="gridcell" title={tip} className={isMuted ? styles.muted : undefined}>
                  {content}
                </div>
              );
            })
          }
        </VirtualGrid>
      )}
    </>
  );
}
