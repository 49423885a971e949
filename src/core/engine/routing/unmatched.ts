import { type Few, itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import { partnersOf } from './conversations.ts';
import { isCarried } from './key-reader.ts';
import type { Holding } from './key-table.ts';
import { whyUnreadable } from './matcher.ts';
import type { Message, Reason } from './message.ts';
import type { Port } from './port.ts';

/** Why no wait takes a message that can be read: the first reason that fits. */
export function reasonUnmatched(run: Run, message: Message, ports: readonly Port[]): Reason {
  const { sender } = message.envelope;
  let owned = false;
  let wasOwned = false;
  for (const port of ports) {
    for (const use of port.uses) {
      const value = use.aliases.readMessage(run, message);
      if (!isCarried(value)) continue;
      // No wait matches, so one that is under this value must differ in another key.
      if (value.waits && port.uses.length > 1 && !whyUnreadable(run, port, message)) {
        for (const wait of itemsOf(value.waits)) if (wait.port === port) return 'keys-disagree';
      }
      if (use.mode === 'data') continue;
      owned ||= receivingOwner(value.owners, ports) !== undefined;
      wasOwned ||= receivingOwner(value.ended, ports) !== undefined;
    }
    const partners = sender && !port.isKeyed ? partnersOf(sender, port.processId, 'any') : undefined;
    owned ||= partners !== undefined && partners.live > 0;
    wasOwned ||= partners !== undefined;
  }
  return owned ? 'not-waiting-yet' : wasOwned ? 'owner-ended' : 'no-match';
}

/** Only owners in processes that receive the message count. */
export function receivingOwner(owners: Few<Holding>, ports: readonly Port[]): Holding | undefined {
  if (!owners) return undefined;
  for (const holding of itemsOf(owners)) {
    if (ports.some((port) => port.processId === holding.scope.instance.processId)) return holding;
  }
  return undefined;
}
