// The instances that a message names, or nearly names.
import leven from 'leven';
import { partnersOf } from '../routing/conversations.ts';
import { instanceWithId } from '../routing/correlation-id.ts';
import { findHolding, type KeyTable, type KeyValue } from '../routing/key-table.ts';
import type { Message } from '../routing/message.ts';
import type { Port } from '../routing/port.ts';
import type { Demand, Wait } from '../routing/wait.ts';
import { type Few, itemsOf } from '../state/few.ts';
import type { Scope } from '../state/scope.ts';
import { partsOf } from './alias-values.ts';
import { compare, distanceOf } from './compare.ts';
import type { Comparison } from './explanation.ts';
import { labelsOf, type Parts } from './search/labels.ts';
import type { Search } from './search/search.ts';
import { variantsOf } from './spelling.ts';

/** An element of an instance that waits for the message, or could. */
export interface Lead {
  /** The wait's, the owner's or the conversation partner's. */
  scope: Scope;
  port: Port;
  wait: Wait | undefined;
  comparisons: Comparison[];
  /** Whether the message's ID or conversation leads here, whatever its values. */
  isAddressed: boolean;
}

export const MOST_LEADS = 3;
/** A million waits can be under one value. */
const MOST_LOOKED_AT = 50;
const SAMPLED_VALUES = 400;

const someOf = <Item extends object>(few: Few<Item>): IteratorObject<Item> =>
  Iterator.from(itemsOf(few)).take(MOST_LOOKED_AT);

const isLive = ({ waits, owners }: KeyValue): boolean => Boolean(waits ?? owners);
const textOf = (parts: Parts): string => (parts.length === 1 ? (parts[0] as string) : JSON.stringify(parts));

/** The value itself, its other spellings, and then those that share a part: a rare part before a common one. */
function valuesLike(search: Search, table: KeyTable, parts: Parts): KeyValue[] {
  const { whole, single } = labelsOf(parts);
  const sharing = single.map((label) => search.values(table, label)).sort((a, b) => a.length - b.length);
  const exact = whole === undefined ? undefined : table.values.get(textOf(parts));
  return [
    ...(exact ? [exact] : []),
    ...(whole === undefined ? [] : search.values(table, whole).slice(0, MOST_LOOKED_AT)),
    ...sharing.flatMap((values) => values.values().filter(isLive).take(MOST_LEADS).toArray()),
  ];
}

/** Values that may have been mistyped, and failing that any that are awaited. These need no index to be found. */
function valuesAround(search: Search, table: KeyTable, parts: Parts): KeyValue[] {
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
  return [...new Set([...probed, ...sampled.map(({ value }) => value)])].slice(0, 2 * MOST_LEADS);
}

/** The nearest first. A `wide` search adds instances that have nothing in common with the message. */
export function leadsOf(search: Search, message: Message, reach: 'near' | 'wide'): Lead[] {
  const { run } = search;
  const leads: Lead[] = [];
  const add = (port: Port, scope: Scope, demands: readonly Demand[], wait?: Wait, isAddressed = false): void => {
    if (scope.instance.processId !== port.processId) return;
    const known = leads.some(
      (lead) => lead.port === port && (wait ? lead.wait === wait : lead.scope.instance === scope.instance),
    );
    if (!known) leads.push({ scope, port, wait, comparisons: compare(run, port, demands, message), isAddressed });
  };

  for (const port of message.channel.receivers) {
    const owned = (scope: Scope): Demand[] =>
      port.uses.map(({ mode, table }) => (mode === 'initiate' ? undefined : findHolding(scope, table)?.value));
    if (port.starts) continue;
    for (const scope of addresseesOf(search, message, port)) add(port, scope, owned(scope), undefined, true);
    for (const [at, { mode, table, aliases }] of port.uses.entries()) {
      if (mode === 'initiate') continue;
      const parts = partsOf(run, aliases, message);
      const values = [
        ...valuesLike(search, table, parts),
        ...(reach === 'wide' ? valuesAround(search, table, parts) : []),
      ];
      for (const value of new Set(values)) {
        const waits = someOf(value.waits).filter((wait) => wait.port === port);
        for (const wait of waits.take(MOST_LEADS)) add(port, wait.scope, wait.demands, wait);
        const lastWaiter = mode === 'data' ? table.lastWaiters.get(value) : undefined;
        if (lastWaiter) add(port, lastWaiter, owned(lastWaiter).with(at, value));
        if (mode === 'data') continue;
        for (const holdings of [value.owners, value.ended]) {
          const owners = someOf(holdings).filter(({ scope }) => scope.instance.processId === port.processId);
          for (const { scope } of owners.take(MOST_LEADS)) add(port, scope, owned(scope));
        }
      }
    }
    for (const wait of port.unconditioned.values().take(MOST_LEADS)) add(port, wait.scope, [], wait);
  }
  const rankOf = ({ isAddressed, comparisons, wait, scope }: Lead): number =>
    (isAddressed ? -1 : comparisons.length ? distanceOf(comparisons) : 50) +
    (wait ? 0 : scope.state === 'active' ? 0.25 : 0.5);
  return leads.sort((a, b) => rankOf(a) - rankOf(b));
}

function addresseesOf({ run }: Search, { envelope, channel }: Message, port: Port): Scope[] {
  const { correlationIds, sender } = envelope;
  if (correlationIds) return correlationIds.flatMap((id) => instanceWithId(run, id) ?? []);
  const isReply = sender && channel.kind === 'message' && !port.isKeyed;
  const partners = isReply ? partnersOf(sender, port.processId, 'any')?.ends : undefined;
  return Array.from(partners?.values().take(MOST_LEADS) ?? [], ({ scope }) => scope);
}
