// Lists of any length, of which only the rows on screen are made.
import { findInstance } from '../commands/look-up.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { type Changes, changesSince, type Mark } from './changes.ts';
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

interface Search<Found> {
  scan: () => Found;
  /** Looks again only at what has changed. */
  revise: (found: Found, changes: Changes) => Found;
}

const memories = new WeakMap<Run, Map<string, { key: string; mark: Mark; found: unknown }>>();

/** Keeps what each list last found, so that neither scrolling nor a further step scans the whole run again. */
export function remembered<Found>(run: Run, list: string, filter: Filter, { scan, revise }: Search<Found>): Found {
  const memory = memories.getOrInsertComputed(run, () => new Map());
  const { mark } = digestOf(run);
  const key = JSON.stringify([filter.search, filter.instance, filter.only]);
  const last = memory.get(list)?.key === key ? memory.get(list) : undefined;
  if (last?.mark === mark) return last.found as Found;
  const changes = last && changesSince(run, last.mark);
  const found = !changes || changes.hasNewModel ? scan() : revise(last.found as Found, changes);
  memory.set(list, { key, mark, found });
  return found;
}

/** A list in the order of its items' numbers, in which the `changed` ones are judged anew. */
export function revised<Item extends { number: number }>(
  found: Item[],
  changed: Iterable<Item>,
  isWanted: (item: Item) => boolean,
): Item[] {
  const doubtful = new Set(changed);
  const kept = found.filter((item) => !doubtful.has(item));
  return kept.concat([...doubtful].filter(isWanted)).sort((a, b) => a.number - b.number);
}

export function pageOf<Row>(total: number, { from, count }: Range, rowAt: (index: number) => Row): Page<Row> {
  const length = Math.max(0, Math.min(count, total - from));
  return { total, from, rows: Array.from({ length }, (_, at) => rowAt(from + at)) };
}

export const newestFirst = <Row>(total: number, range: Range, rowAt: (index: number) => Row): Page<Row> =>
  pageOf(total, range, (at) => rowAt(total - 1 - at));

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
  const named = filter.instance === undefined ? undefined : [findInstance(run, filter.instance) ?? []].flat();
  const recount = (tally: Tally, rosters: Iterable<Iterable<Instance>>): Tally => {
    for (const roster of named ? [named] : rosters) {
      for (const instance of roster) tally.set(instance, list.tally.of(instance) && wantedIn(instance).length);
    }
    return tally;
  };
  const search: Search<Tally> = {
    scan: () => recount(new Tally(), run.rosters.values()),
    revise: (tally, { instances }) => recount(tally, [instances]),
  };
  const { total, byProcess } = isFiltering(filter) ? remembered(run, list.name, filter, search) : list.tally;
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
