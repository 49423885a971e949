import { Search, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import type { Option } from '../../../ui/option-list.tsx';
import { Select } from '../../../ui/select.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { changeFilter, type ListName, useFilters } from './filters.ts';
import styles from './lists.module.css';

/** A search scans the whole run, so it waits for a pause in the typing. */
const TYPING_PAUSE = 150;
const ALL = '';

interface FilterBarProps {
  list: ListName;
  /** In the plural: "messages". */
  noun: string;
  /** What the list can be narrowed to. */
  options: readonly Option[];
  children?: ReactNode;
}

export function FilterBar({ list, noun, options, children }: FilterBarProps): ReactNode {
  const { search = '', only = ALL, instance } = useFilters((filters) => filters[list]);
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => {
      changeFilter(list, { search: typed });
      setTyped(undefined);
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [list, typed]);

  return (
    <div role="search" aria-label={`Filter ${noun}`} className={styles.filters}>
      <TextField
        label={`Search ${noun}`}
        labelPlacement="hidden"
        size="control"
        icon={Search}
        placeholder="Search"
        className={styles.search}
        value={typed ?? search}
        onChange={setTyped}
      />
      <Select
        label={`Show ${noun}`}
        labelPlacement="hidden"
        size="control"
        className={styles.only}
        options={[{ id: ALL, label: 'All' }, ...options]}
        value={only}
        onChange={(value) => changeFilter(list, { only: value })}
      />
      {instance !== undefined && (
        <Button icon={X} onPress={() => changeFilter(list, { instance: undefined })}>
          Only {instance}
        </Button>
      )}
      {children}
    </div>
  );
}
