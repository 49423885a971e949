import { cachedBy } from '../../cached-by.ts';
import { stringifyJson } from '../../values/json.ts';
import type { CompiledProcess } from '../model/node.ts';
import { type InstanceReport, stateOf } from '../report.ts';
import { correlationIdOf } from '../routing/correlation-id.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { tokensIn } from '../state/walk.ts';
import { digestOf } from './digest.ts';
import { holdingsIn, showKey } from './keys.ts';
import { type Filter, isFiltering, type Page, pageOf, type Range, remembered, revised, searchFor } from './listing.ts';
import { type Place, placeOf } from './places.ts';
import { isTodo, kindOf, restsIn, type WaitRow, waitRowOf } from './waiting.ts';

/** A process, above its instances. */
export interface GroupRow {
  kind: 'group';
  process: string;
  name: string;
  count: number;
  isCollapsed: boolean;
  /** How many keys each of its instances shows. */
  keys: number;
  /** The lengths of the stretches of instances without and with a `todo`, in turn. A list needs them for its heights. */
  bands: number[];
}

export interface InstanceRow {
  kind: 'instance';
  name: string;
  state: InstanceReport['state'];
  /** Where one of its tokens is. */
  at: Place | undefined;
  keys: { key: string; text: string | undefined }[];
  /** The first thing that waits for the user. */
  todo: WaitRow | undefined;
}

export interface InstancesPage extends Page<GroupRow | InstanceRow> {
  groups: GroupRow[];
}

const KEYS_SHOWN = 3;
const VALUES_SHOWN = 5;
const MOST_BANDS = 500;

const keysOwnedIn = cachedBy(({ nodes }: CompiledProcess): string[] => {
  const owned = nodes.flatMap(({ element }) => element.correlations).filter(({ mode }) => mode !== 'data');
  return [...new Set(owned.map(({ key }) => key))].slice(0, KEYS_SHOWN);
});

function instanceRowOf(run: Run, instance: Instance, keys: string[]): InstanceRow {
  const values = Map.groupBy(holdingsIn(instance), ({ value }) => value.table.key.id);
  const textOf = (key: string): string | undefined => {
    const texts = values
      .get(key)
      ?.slice(0, VALUES_SHOWN)
      .map(({ value }) => showKey(value).text);
    return texts && [...new Set(texts)].join(', ');
  };
  const todo = restsIn(instance).find((rest) => isTodo(kindOf(rest)));
  const token = todo?.on ?? tokensIn(instance).find(({ phase }) => phase !== 'running') ?? instance.first;
  return {
    kind: 'instance',
    name: instance.name,
    state: stateOf(instance),
    at: token && placeOf(token.node),
    keys: keys.map((key) => ({ key, text: textOf(key) })),
    todo: todo && waitRowOf(run, todo),
  };
}

function searchTextOf(instance: Instance): string {
  const values = holdingsIn(instance).map(({ value }) => value.text);
  const labels = tokensIn(instance).map(({ node }) => node.label);
  return [instance.name, ...values, ...labels, stringifyJson(instance.variables)].join(' ');
}

function rostersFor(run: Run, filter: Filter): Map<string, Instance[]> {
  if (!isFiltering(filter)) return run.rosters;
  const isId = /^[\da-f]{32}$/i.test(filter.search?.trim() ?? '');
  const isFound = searchFor(filter, (one: Instance) => searchTextOf(one) + (isId ? correlationIdOf(one) : ''));
  const isWanted = (one: Instance): boolean => (!filter.only || stateOf(one) === filter.only) && isFound(one);
  return remembered(run, 'instances', filter, {
    scan: () => new Map(run.rosters.entries().map(([process, roster]) => [process, roster.filter(isWanted)])),
    revise(known, { instances }) {
      const changed = Map.groupBy(instances, ({ processId }) => processId);
      return new Map(
        run.rosters.keys().map((id) => [id, revised(known.get(id) ?? [], changed.get(id) ?? [], isWanted)]),
      );
    },
  });
}

/** In a list too mixed to describe briefly, every row leaves room for a `todo`. */
function bandsOf(run: Run, process: string, roster: Instance[], isWhole: boolean): number[] {
  const { total, byProcess } = digestOf(run).todos;
  if (!total) return [roster.length];
  const todos = byProcess.get(process)!;
  const bands = [0];
  for (let at = 0; at < roster.length; at++) {
    const hasTodo = todos[isWhole ? at : roster[at]!.number - 1]! > 0;
    if (hasTodo === (bands.length % 2 === 1) && bands.push(0) > MOST_BANDS) return [0, roster.length];
    bands[bands.length - 1]!++;
  }
  return bands;
}

/** By process, oldest first. `only` is a state. */
export function instanceRows(run: Run, filter: Filter, collapsed: readonly string[], range: Range): InstancesPage {
  const sections = [...rostersFor(run, filter)]
    .filter(([, roster]) => roster.length)
    .map(([id, roster]) => {
      const { process } = roster.at(-1)!.deployment;
      const keys = keysOwnedIn(process);
      const isCollapsed = collapsed.includes(id);
      const name = process.source.name || id;
      const group: GroupRow = {
        kind: 'group',
        process: id,
        name,
        count: roster.length,
        isCollapsed,
        keys: keys.length,
        bands: bandsOf(run, id, roster, !isFiltering(filter)),
      };
      return { group, roster, keys, length: isCollapsed ? 1 : 1 + roster.length };
    });
  const rowAt = (index: number): GroupRow | InstanceRow => {
    let [section, at] = [0, index];
    while (at >= sections[section]!.length) at -= sections[section++]!.length;
    const { group, roster, keys } = sections[section]!;
    return at === 0 ? group : instanceRowOf(run, roster[at - 1]!, keys);
  };
  const total = sections.reduce((sum, { length }) => sum + length, 0);
  return { ...pageOf(total, range, rowAt), groups: sections.map(({ group }) => group) };
}
