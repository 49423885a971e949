import { type Holding, holdingsOf, type KeyValue } from '../routing/key-table.ts';
import { sizeOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { scopesIn } from '../state/walk.ts';
import { digestOf } from './digest.ts';
import { type Filter, mapPage, type Page, pageAcrossInstances, type Range, searchFor } from './listing.ts';

export interface ShownKey {
  /** The key's id. */
  key: string;
  /** Its properties' values, with a dot between them. */
  text: string;
}

export interface KeyRow extends ShownKey {
  instance: string;
  /** The label of the element that initiated it. */
  setBy: string;
  /** Live runs with this value, in any process. */
  owners: number;
  waits: number;
}

export const joinParts = (parts: readonly string[]): string => parts.join(' · ');

export const showKey = ({ table, parts }: KeyValue): ShownKey => ({ key: table.key.id, text: joinParts(parts) });

export const holdingsIn = (instance: Instance): Holding[] => [...scopesIn(instance)].flatMap(holdingsOf);

export function keyRowOf({ value, scope, node }: Holding): KeyRow {
  const { owners, waits } = value;
  return {
    ...showKey(value),
    instance: scope.instance.name,
    setBy: node.label,
    owners: sizeOf(owners),
    waits: sizeOf(waits),
  };
}

/** The live table of key value to instance. `only` is a key's id. */
export function keyRows(run: Run, filter: Filter, range: Range): Page<KeyRow> {
  const isFound = searchFor(
    filter,
    ({ value, scope, node }: Holding) => `${value.table.key.name} ${value.text} ${scope.instance.name} ${node.label}`,
  );
  const isWanted = (holding: Holding): boolean =>
    (!filter.only || holding.value.table.key.id === filter.only) && isFound(holding);
  const list = { name: 'keys', tally: digestOf(run).keys, itemsIn: holdingsIn, isWanted };
  return mapPage(pageAcrossInstances(run, list, filter, range), keyRowOf);
}
