import type { Context } from '../../values/value.ts';
import type { Body, CompiledProcess, Node } from '../model/node.ts';
import type { Backlog } from '../routing/backlog.ts';
import type { ConversationEnd } from '../routing/conversations.ts';
import type { Holding } from '../routing/key-table.ts';
import type { Incident } from './incident.ts';
import type { Subscription } from './subscription.ts';
import type { Token } from './token.ts';

export type ScopeState = 'active' | 'completed' | 'terminated';

/** One version of a process within a run. The counts are by `Node.index`, so a view never walks the instances. */
export interface Deployment {
  readonly process: CompiledProcess;
  /** Every instance with this process id, of any version, in order of creation. */
  readonly roster: Instance[];
  readonly tokens: Int32Array;
  readonly completions: Int32Array;
  live: number;
}

/** The tokens that wait at a join, by the flow they came along. */
export interface Gathering {
  readonly arrived: Map<Token['flow'], Token[]>;
  /** A complex gateway that has fired: the flows that have had their token since. */
  served: Set<Token['flow']> | undefined;
}

/** A completed activity that can be compensated, with the scope it ran as. */
export interface Completed {
  readonly node: Node;
  readonly scope: Scope;
  readonly inner: Scope | undefined;
}

/** What few scopes need, kept apart so that a plain waiting instance stays small. */
export class ScopeExtras {
  joins: Map<Node, Gathering> | undefined = undefined;
  compensable: Completed[] | undefined = undefined;
  ends: Map<string, ConversationEnd> | undefined = undefined;
  /** The rest belong to an instance. */
  incidents: Map<Token, Incident> | undefined = undefined;
  /** Held messages that name it, by correlation ID or as their conversation partner. */
  held: Backlog | undefined = undefined;
  firedStarts: Set<string> | undefined = undefined;
}

/** One run of a process, a subprocess or an iteration. It holds tokens, variables and key values. */
export class Scope {
  state: ScopeState = 'active';
  /** Where look-ups continue. */
  readonly parent: Scope | undefined;
  /** The token that waits for this run to end: at a subprocess, a loop or a call activity. */
  readonly opener: Token | undefined;
  readonly instance: Instance;
  variables: Context;
  holdings: Holding | undefined = undefined;
  /** The oldest of a ring of tokens. */
  first: Token | undefined = undefined;
  /** What its event subprocesses listen for. */
  subscriptions: Subscription | undefined = undefined;
  extras: ScopeExtras | undefined = undefined;

  constructor(parent: Scope | undefined, opener: Token | undefined, variables: Context) {
    this.parent = parent;
    this.opener = opener;
    this.instance = parent ? parent.instance : (this as Scope as Instance);
    this.variables = variables;
  }

  /** `undefined` for an iteration and a compensation, which run one node. */
  get body(): Body | undefined {
    return this.opener?.node.body;
  }

  needExtras(): ScopeExtras {
    return (this.extras ??= new ScopeExtras());
  }

  *tokens(): Generator<Token> {
    for (let token = this.first; token; token = token.next === this.first ? undefined : token.next) yield token;
  }
}

export class Iteration extends Scope {
  /** From 1. */
  readonly loopCounter: number;

  constructor(opener: Token, variables: Context, loopCounter: number) {
    super(opener.scope, opener, variables);
    this.loopCounter = loopCounter;
  }
}

export class Instance extends Scope {
  readonly deployment: Deployment;
  readonly number: number;

  constructor(deployment: Deployment, caller: Token | undefined, variables: Context) {
    super(undefined, caller, variables);
    this.deployment = deployment;
    this.number = deployment.roster.push(this);
  }

  override get body(): Body {
    return this.deployment.process.body;
  }

  get processId(): string {
    return this.deployment.process.id;
  }

  get name(): string {
    return `${this.processId}#${this.number}`;
  }
}
