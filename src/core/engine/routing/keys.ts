// Gives keys their values, checks messages against them, and lets go of them.
import { refreshSubscriptions, View } from '../execution/variables.ts';
import type { Node } from '../model/node.ts';
import { EVENT } from '../state/event-log.ts';
import { excluding, including, itemsOf } from '../state/few.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Instance, Scope } from '../state/scope.ts';
import type { Received, Token } from '../state/token.ts';
import { describeUnreadable } from './describe-reading.ts';
import { isCarried } from './key-reader.ts';
import { findHolding, Holding, type KeyValue } from './key-table.ts';
import type { Receipt } from './message.ts';
import { ownerCame, ownerLeft } from './ownership.ts';
import type { KeyUse } from './port.ts';

export function requireKey({ table }: KeyUse, node: Node): void {
  if (table.properties.length) return;
  const { name, properties } = table.key;
  const cause = properties.length ? 'has a property that does not exist' : 'does not exist, or has no properties';
  throw new Fault('unknown-key', `The key ${name} ${cause}.`, { node });
}

export function notInitiated({ table }: KeyUse, node: Node): Fault {
  const text = `${node.label} matches the key ${table.key.name}, but no element before it has given that key a value.`;
  return new Fault('key-not-initiated', text, { catchable: true, node });
}

/** A receiver initiates its keys. Its conditions were the router's to check, or to waive for a correlation ID. */
export function takeKeys(run: Run, token: Token, { message, port }: Receipt): void {
  if (!port.initiates && !port.starts) return;
  const { scope, node } = token;
  let fresh: [KeyUse, KeyValue][] | undefined;
  for (let at = 0; at < port.uses.length; at++) {
    const use = port.uses[at]!;
    const holding = findHolding(scope, use.table);
    if (use.mode === 'match' && !holding && port.starts) throw notInitiated(use, node);
    // A start event is no wait: one key can lead a message to it, and nobody has compared the others.
    if (use.mode !== 'initiate' && (use.mode !== 'join' || (holding && !port.starts))) continue;
    const value = use.aliases.readMessage(run, message) as KeyValue;
    if (holding) checkAgainst(run, node, use, holding, value);
    else if (port.uses.length === 1) initiate(run, token, use, value);
    else (fresh ??= []).push([use, value]);
  }
  if (fresh) for (const [use, value] of fresh) initiate(run, token, use, value);
}

/** A sender or a service task applies its keys to what it sends or gets back: all of them, or none. */
export function applyOwnKeys(run: Run, token: Token, uses: readonly KeyUse[], given: Received): void {
  const { scope, node } = token;
  const view = new View(run, scope, given);
  const fresh: [KeyUse, KeyValue][] = [];
  for (const use of uses) {
    requireKey(use, node);
    if (use.mode === 'data') continue;
    const holding = findHolding(scope, use.table);
    if (use.mode === 'match' && !holding) throw notInitiated(use, node);
    const value = use.aliases.readInScope(view);
    if (!isCarried(value)) throw new Fault(value.reason, describeUnreadable(use.aliases, view), { catchable: true });
    if (holding) checkAgainst(run, node, use, holding, value);
    else fresh.push([use, value]);
  }
  for (const [use, value] of fresh) initiate(run, token, use, value);
}

function checkAgainst(run: Run, node: Node, { mode }: KeyUse, holding: Holding, value: KeyValue): void {
  const refused = mode === 'initiate' && run.rules.initiateAgain === 'violation';
  if (holding.value === value && !refused) return;
  const text = `${holding.node.label} set ${holding.value.toString()}, and ${node.label} ${
    holding.value === value ? 'initiates it again' : `has ${value.toString()}`
  }.`;
  throw new Fault('correlation-violation', text, { catchable: true });
}

function initiate(run: Run, { scope: own, node }: Token, use: KeyUse, value: KeyValue): void {
  const { instance } = own;
  if (value.owners) noteOtherOwner(run, instance, node, value);
  const holding = hold(run, use.processScope ? instance : own, node, value);
  if (node.process.hasLateKeys) refreshSubscriptions(run, holding.scope);
}

export function hold(run: Run, scope: Scope, node: Node, value: KeyValue): Holding {
  const holding = new Holding(value, scope, node);
  scope.holdings = holding;
  value.owners = including(value.owners, holding);
  run.log.add(EVENT['key-set'], holding, scope.instance);
  if (value.held) ownerCame(run, value, scope.instance);
  return holding;
}

/** A live owner in another instance of the same process. */
function noteOtherOwner(run: Run, instance: Instance, node: Node, value: KeyValue): void {
  for (const { scope } of itemsOf(value.owners)) {
    const other = scope.instance;
    if (other === instance || other.processId !== instance.processId) continue;
    run.find(
      'duplicate-key',
      () => `${instance.name} set ${value.toString()}, which ${other.name} owns.`,
      instance,
      node,
    );
    return;
  }
}

/** The scope has ended. It keeps its holdings, for those who look at it afterwards. */
export function releaseKeys(run: Run, scope: Scope): void {
  for (let holding = scope.holdings; holding; holding = holding.next) {
    const { value } = holding;
    value.owners = excluding(value.owners, holding);
    if (value.ended) {
      for (const earlier of itemsOf(value.ended)) {
        if (earlier.scope.instance.processId === scope.instance.processId)
          value.ended = excluding(value.ended, earlier);
      }
    }
    value.ended = including(value.ended, holding);
    if (value.held) ownerLeft(run, value, scope.instance);
  }
}
