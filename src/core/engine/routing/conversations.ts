// Conversations route replies that have no key, as a return address does.
import { Iteration, type Scope } from '../state/scope.ts';
import type { Backlog } from './backlog.ts';

/** A place from which a message is sent, or at which one is awaited. */
export interface Address {
  readonly scope: Scope;
  readonly conversation: string;
}

/** A conversation's name within a multi-instance iteration or an instance. */
export class ConversationEnd implements Address {
  readonly scope: Scope;
  readonly conversation: string;
  /** By process id. */
  readonly partners = new Map<string, Partners>();
  /** Held messages that were sent from here: a new partner changes where they may go. */
  sent: Backlog | undefined = undefined;

  constructor(scope: Scope, conversation: string) {
    this.scope = scope;
    this.conversation = conversation;
  }
}

export interface Partners {
  readonly ends: Set<ConversationEnd>;
  live: number;
}

const boundsConversations = (scope: Scope): boolean =>
  !scope.parent || (scope instanceof Iteration && scope.opener!.node.element.loop?.kind === 'multiInstance');

/** The scopes of the ends around this one, innermost first. */
export function endScopesOf(from: Scope): Scope[] {
  const scopes: Scope[] = [];
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    if (boundsConversations(scope)) scopes.push(scope);
  }
  return scopes;
}

export function endAt(scope: Scope, conversation: string): ConversationEnd {
  const ends = (scope.needExtras().ends ??= new Map<string, ConversationEnd>());
  return ends.getOrInsertComputed(conversation, () => new ConversationEnd(scope, conversation));
}

export const endOf = ({ scope, conversation }: Address): ConversationEnd => endAt(endScopesOf(scope)[0]!, conversation);

/** True when the end did not have this partner before. */
export function addPartner(end: ConversationEnd, partner: ConversationEnd): boolean {
  const { processId } = partner.scope.instance;
  const partners = end.partners.getOrInsertComputed(processId, () => ({ ends: new Set(), live: 0 }));
  if (partners.ends.has(partner)) return false;
  partners.ends.add(partner);
  if (partner.scope.state === 'active') partners.live++;
  return true;
}

/** The partners in a process of the nearest end that has any there. Look-ups go outward. */
export function partnersOf(from: Address, processId: string, which: 'any' | 'live'): Partners | undefined {
  for (let scope: Scope | undefined = from.scope; scope; scope = scope.parent) {
    const partners = scope.extras?.ends?.get(from.conversation)?.partners.get(processId);
    if (partners && (which === 'any' || partners.live > 0)) return partners;
  }
  return undefined;
}

function isAmong({ ends }: Partners, { scope, conversation }: Address): boolean {
  for (let at: Scope | undefined = scope; at; at = at.parent) {
    const end = at.extras?.ends?.get(conversation);
    if (end && ends.has(end)) return true;
  }
  return false;
}

/** Whether a wait without conditions may take what this sender sent. */
export function converses(sender: Address, wait: Address): boolean {
  const sendersPartners = partnersOf(sender, wait.scope.instance.processId, 'any');
  if (sendersPartners && !isAmong(sendersPartners, wait)) return false;
  const waitsPartners = partnersOf(wait, sender.scope.instance.processId, 'live');
  return !waitsPartners || isAmong(waitsPartners, sender);
}
