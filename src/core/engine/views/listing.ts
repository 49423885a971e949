// Lists of any length, of which only the rows on screen are made.
import { findInstance } from '../commands/look-up.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { digestOf, Tally } from './digest.ts';

export interface Range {
  from: number;
  count: number;
}

export interface Page<Row> {
  total: number;
  from: number;
  rows: Row[];
}

export interface Filter {
  /** Words that a row must all have, in any case. */
  search?: string;
  /** The name of an instance that a row must be about. */
  instance?: string;
  /** What each list sorts its rows by: a state, or a kind. */
  only?: string;
}

export const isFiltering = ({ search, instance, only }: Filter): boolean => Boolean(search?.trim() || instance || only);

/** The text is made only when there is something to search for. */
export function searchFor<Item>({ search = '' }: Filter, textOf: (item: Item) => string): (item: Item) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (item) => {
    const text = words.length ? textOf(item).toLowerCase() : '';
    return words.every((word) => text.includes(word));
  };
}

const memories = new WeakMap<Run, Map<string, { key: string; found: unknown }>>();

/** Keeps each list's last scan, so that scrolling through it does not scan again. */
export function remembered<Found>(run: Run, list: string, filter: Filter, scan: () => Found): Found {
  const memory = memories.getOrInsertComputed(run, () => new Map());
  const key = JSON.stringify([digestOf(run).version, filter.search, filter.instance, filter.only]);
  if (memory.get(list)?.key !== key) memory.set(list, { key, found: scan() });
  return memory.get(list)!.found as Found;
}

export function indexesWhere(length: number, isWanted: (index: number) => boolean): number[] {
  const found: number[] = [];
  for (let index = 0; index < length; index++) if (isWanted(index)) found.push(index);
  return found;
}

export function pageOf<Row>(total: number, { from, count }: Range, rowAt: (index: number) => Row): Page<Row> {
  const length = Math.max(0, Math.min(count, total - from));
  return { total, from, rows: Array.from({ length }, (_, at) => rowAt(from + at)) };
}

/** Of the indexes that were `found`, or of all below `length`. */
export function newestFirst(length: number, found: readonly number[] | undefined, range: Range): Page<number> {
  const total = found?.length ?? length;
  return pageOf(total, range, (at) => (found ? found[total - 1 - at]! : total - 1 - at));
}

export const mapPage = <From, To>(page: Page<From>, rowOf: (row: From) => To): Page<To> => ({
  ...page,
  rows: page.rows.map(rowOf),
});

interface InstanceItems<Item> {
  name: string;
  /** An instance that has none here has no item. Without a filter it has exactly that many. */
  tally: Tally;
  itemsIn: (instance: Instance) => Item[];
  isWanted: (item: Item) => boolean;
}

/** A list to which each instance gives any number of items. */
export function pageAcrossInstances<Item>(
  run: Run,
  list: InstanceItems<Item>,
  filter: Filter,
  range: Range,
): Page<Item> {
  const wantedIn = (instance: Instance): Item[] => list.itemsIn(instance).filter(list.isWanted);
  const scan = (): Tally => {
    const tally = new Tally();
    const named = filter.instance === undefined ? undefined : [findInstance(run, filter.instance) ?? []].flat();
    for (const roster of named ? [named] : run.rosters.values()) {
      const counts = roster[0] && list.tally.byProcess.get(roster[0].processId);
      for (const instance of roster) if (counts![instance.number - 1]) tally.set(instance, wantedIn(instance).length);
    }
    return tally;
  };
  const { total, byProcess } = isFiltering(filter) ? remembered(run, list.name, filter, scan) : list.tally;
  const rows: Item[] = [];
  let skip = range.from;
  for (const [process, roster] of run.rosters) {
    const counts = byProcess.get(process) ?? [];
    for (let at = 0; at < counts.length && rows.length < range.count; at++) {
      if (counts[at]! > skip) rows.push(...wantedIn(roster[at]!).slice(skip, skip + range.count - rows.length));
      skip = Math.max(0, skip - counts[at]!);
    }
  }
  return { total, from: range.from, rows };
}
