import { WRONG_TYPE } from '../../values/property-type.ts';
import { failListener } from '../execution/triggers.ts';
import { View } from '../execution/variables.ts';
import { excluding, including } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { type Host, Subscription } from '../state/subscription.ts';
import { subscriptionsIn } from '../state/walk.ts';
import { checkForConflict } from './conflicts.ts';
import type { Address } from './conversations.ts';
import { describeUnreadable } from './describe-reading.ts';
import { offerHeld } from './held.ts';
import { isCarried } from './key-reader.ts';
import { findHolding, type KeyValue } from './key-table.ts';
import { notInitiated, requireKey } from './keys.ts';
import type { KeyUse, Port } from './port.ts';

/** What a wait demands of one key. `undefined` is no condition; `null` is a binding without a value, which nothing equals. */
export type Demand = KeyValue | null | undefined;

const noDemand = (): Demand => undefined;

/** An open receiver. It is indexed under each value that it demands. */
export class Wait extends Subscription implements Address {
  readonly port: Port;
  /** Older waits have lower ones. */
  readonly order: number;
  /** By the position in `port.uses`; `undefined` while it is dormant. A lone demand is kept bare, to save memory. */
  private demanded: KeyValue | readonly Demand[] | undefined = undefined;

  constructor(run: Run, host: Host, port: Port) {
    super(host, port.node);
    this.port = port;
    this.order = run.log.length;
    port.openWaits++;
    port.newest = this;
  }

  get conversation(): string {
    return this.port.conversation;
  }

  /** A boundary event or event subprocess whose `match` key has no value yet. */
  get isDormant(): boolean {
    return this.demanded === undefined;
  }

  get demands(): readonly Demand[] {
    const { demanded } = this;
    return Array.isArray(demanded) ? demanded : demanded ? [demanded as KeyValue] : [];
  }

  get hasConditions(): boolean {
    return this.port.isKeyed || this.demands.some((demand) => demand !== undefined);
  }

  demandAt(position: number): Demand {
    const { demanded } = this;
    return Array.isArray(demanded) ? (demanded[position] as Demand) : (demanded as KeyValue | undefined);
  }

  override close(run: Run): void {
    if (!this.open) return;
    super.close(run);
    this.port.openWaits--;
    this.unindex();
  }

  override refresh(run: Run): void {
    try {
      this.bind(run);
    } catch (error) {
      failListener(run, this, error);
    }
  }

  /** Works out its conditions, and indexes it under them if they have changed. */
  bind(run: Run): void {
    const { uses, channel } = this.port;
    const demands = uses.map(noDemand);
    let changed = this.isDormant;
    for (let at = 0; at < uses.length; at++) {
      const demand = (demands[at] = this.demandOf(run, uses[at]!, at));
      changed ||= demand !== this.demandAt(at);
      if (demand || uses[at]!.mode !== 'match') continue;
      const { type } = this.node.element;
      if (type === 'boundaryEvent' || type === 'startEvent') return;
      throw notInitiated(uses[at]!, this.node);
    }
    if (!changed) return;

    this.unindex();
    this.demanded = demands.length === 1 && demands[0] ? demands[0] : demands;
    for (let at = 0; at < demands.length; at++) {
      const value = demands[at];
      if (!value) continue;
      value.waits = including(value.waits, this);
      if (this.port.crowds.size) this.port.crowds.get(value)?.add(this);
    }
    if (!this.hasConditions) this.port.unconditioned.add(this);
    if (channel.kind === 'message') checkForConflict(run, this);
    if (channel.heldCount) offerHeld(run, this);
  }

  private demandOf(run: Run, use: KeyUse, at: number): Demand {
    requireKey(use, this.node);
    if (use.mode === 'initiate') return undefined;
    if (!use.bindings) return findHolding(this.scope, use.table)?.value;
    if (run.rules.dataKeys === 'fixed' && !this.isDormant) return this.demandAt(at);

    const { bindings } = use;
    const view = new View(run, this.scope);
    const value = bindings.readInScope(view);
    if (value === WRONG_TYPE) {
      const describe = (): string => `Nothing can match ${this.node.label}: ${describeUnreadable(bindings, view)}`;
      run.find('wrong-type', describe, this.scope.instance, this.node);
    }
    return isCarried(value) ? value : null;
  }

  private unindex(): void {
    if (this.isDormant) return;
    const { port } = this;
    for (let at = 0; at < port.uses.length; at++) {
      const value = this.demandAt(at);
      if (!value) continue;
      value.waits = excluding(value.waits, this);
      if (port.crowds.size) port.crowds.get(value)?.delete(this);
      if (port.uses[at]!.bindings) value.lastWaiter = this.scope.instance;
    }
    if (!port.isKeyed) port.unconditioned.delete(this);
  }
}

export function openWait(run: Run, host: Host, port: Port): void {
  const wait = new Wait(run, host, port);
  try {
    wait.bind(run);
  } catch (error) {
    wait.close(run);
    throw error;
  }
}

export const isOpenWait = (subscription: Subscription): subscription is Wait =>
  subscription instanceof Wait && !subscription.isDormant;

export const openWaitsIn = (scope: Scope): IteratorObject<Wait, undefined> => subscriptionsIn(scope).filter(isOpenWait);
