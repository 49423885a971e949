// The instances that a message names, or nearly names.
import { partnersOf } from '../routing/conversations.ts';
import { instanceWithId } from '../routing/correlation-id.ts';
import { findHolding, type Holding } from '../routing/key-table.ts';
import type { Message } from '../routing/message.ts';
import type { KeyUse, Port } from '../routing/port.ts';
import { type Demand, Wait } from '../routing/wait.ts';
import { type Few, itemsOf } from '../state/few.ts';
import type { Scope } from '../state/scope.ts';
import { subscriptionsIn } from '../state/walk.ts';
import { partsOf } from './alias-values.ts';
import { compare, compareKey, distanceOf } from './compare.ts';
import type { Comparison } from './explanation.ts';
import type { Search } from './search/search.ts';
import { valuesAround, valuesLike } from './similar-values.ts';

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

const someOf = <Item extends object>(few: Few<Item>): IteratorObject<Item> =>
  Iterator.from(itemsOf(few)).take(MOST_LOOKED_AT);

const ownersAt = ({ processId }: Port, holdings: Few<Holding>): Holding[] =>
  someOf(holdings)
    .filter(({ scope }) => scope.instance.processId === processId)
    .take(MOST_LEADS)
    .toArray();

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
        const lastWaiter = mode === 'data' ? value.lastWaiter : undefined;
        if (lastWaiter) add(port, lastWaiter, owned(lastWaiter).with(at, value));
        if (mode === 'data') continue;
        for (const { scope } of [...ownersAt(port, value.owners), ...ownersAt(port, value.ended)])
          add(port, scope, owned(scope));
      }
    }
    const early = port.uses.flatMap((use) => (use.mode === 'match' ? beforeTheKey(search, message, port, use) : []));
    for (const lead of early) if (!leads.some(({ scope }) => scope.instance === lead.scope.instance)) leads.push(lead);
    for (const wait of port.unconditioned.values().take(MOST_LEADS)) add(port, wait.scope, [], wait);
  }
  const rankOf = ({ isAddressed, comparisons, wait, scope }: Lead): number =>
    (isAddressed ? -1 : comparisons.length ? distanceOf(comparisons) : 50) +
    (wait ? 0 : scope.state === 'active' ? 0.25 : 0.5);
  return leads.sort((a, b) => rankOf(a) - rankOf(b));
}

/** The instance is at the element after all: a wait keeps the aliases and keys that it was opened with. */
export const waitsAsBeforeEdit = ({ scope, port, wait }: Lead): boolean =>
  !wait &&
  port.channel.receivers.some((other) => other !== port && other.node.id === port.node.id) &&
  subscriptionsIn(scope).some(
    (one) =>
      one instanceof Wait && one.port !== port && one.port.channel === port.channel && one.node.id === port.node.id,
  );

function addresseesOf({ run }: Search, { envelope, channel }: Message, port: Port): Scope[] {
  const { correlationIds, sender } = envelope;
  if (correlationIds) return correlationIds.flatMap((id) => instanceWithId(run, id) ?? []);
  const isReply = sender && channel.kind === 'message' && !port.isKeyed;
  const partners = isReply ? partnersOf(sender, port.processId, 'any')?.ends : undefined;
  return Array.from(partners?.values().take(MOST_LEADS) ?? [], ({ scope }) => scope);
}

/** Instances that have not set this key, but own one that is made of some of its properties: an order before its invoice. */
function beforeTheKey(search: Search, message: Message, port: Port, use: KeyUse): Lead[] {
  const { run } = search;
  const ids = use.table.properties.map(({ id }) => id);
  return [...run.switchboard.tables.values()].flatMap((table) => {
    const positions = table.properties.map(({ id }) => ids.indexOf(id));
    if (table === use.table || !positions.length || positions.includes(-1)) return [];
    const parts = partsOf(run, use.aliases, message);
    const values = new Set(
      valuesLike(
        search,
        table,
        positions.map((at) => parts[at]!),
      ),
    );
    return [...values]
      .flatMap(({ owners, ended }) => [...ownersAt(port, owners), ...ownersAt(port, ended)])
      .filter(({ scope }) => !findHolding(scope, use.table))
      .slice(0, MOST_LEADS)
      .map(({ scope, value }) => {
        const comparisons = compareKey(
          run,
          use,
          ids.map((_, at) => value.parts[positions.indexOf(at)]),
          message,
        );
        return { scope, port, wait: undefined, comparisons, isAddressed: false };
      });
  });
}
