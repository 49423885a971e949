import leven from 'leven';
import type { KeyTable, KeyValue } from '../routing/key-table.ts';
import { labelsOf, type Parts } from './search/labels.ts';
import type { Search } from './search/search.ts';
import { variantsOf } from './spelling.ts';

const MOST_SHARING = 3;
const MOST_UNRELATED = 6;
const SAMPLED_VALUES = 400;

const isLive = ({ waits, owners }: KeyValue): boolean => Boolean(waits ?? owners);
const textOf = (parts: Parts): string => (parts.length === 1 ? (parts[0] as string) : JSON.stringify(parts));

/** The value itself, its other spellings, and then those that share a part: a rare part before a common one. */
export function valuesLike(search: Search, table: KeyTable, parts: Parts): KeyValue[] {
  const { whole, single } = labelsOf(parts);
  const sharing = single.map((label) => search.values(table, label)).sort((a, b) => a.length - b.length);
  const exact = whole === undefined ? undefined : table.values.get(textOf(parts));
  return [
    ...(exact ? [exact] : []),
    ...(whole === undefined ? [] : search.values(table, whole)),
    ...sharing.flatMap((values) => values.values().filter(isLive).take(MOST_SHARING).toArray()),
  ];
}

/** Values that may have been mistyped, and failing that any that are awaited. */
export function valuesAround(search: Search, table: KeyTable, parts: Parts): KeyValue[] {
  const variants = parts.flatMap((part, at) =>
    typeof part === 'string' ? Array.from(variantsOf(part), (variant) => textOf(parts.with(at, variant))) : [],
  );
  const text = textOf(parts.map((part) => (typeof part === 'string' ? part : '')));
  const sampled = search
    .someValues(table, SAMPLED_VALUES)
    .filter(({ waits }) => waits)
    .map((value) => ({ value, distance: leven(text.slice(0, 100), value.text.slice(0, 100)) }))
    .sort((a, b) => a.distance - b.distance);
  const probed = variants.flatMap((variant) => table.values.get(variant) ?? []).filter(isLive);
  return [...new Set([...probed, ...sampled.map(({ value }) => value)])].slice(0, MOST_UNRELATED);
}
