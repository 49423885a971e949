// What a receiver will make of the keys of a message that reaches it.
import { setsKey } from '../../project/elements.ts';
import { isCarried } from '../routing/key-reader.ts';
import { findHolding } from '../routing/key-table.ts';
import type { Message } from '../routing/message.ts';
import type { Port } from '../routing/port.ts';
import { receivingOwner } from '../routing/unmatched.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { code, instanceTerm, say, type Sentence } from './sentence.ts';

/** `scope` is the wait's; a start event has none yet. */
export function cautionsAt(run: Run, message: Message, port: Port, scope?: Scope): Sentence[] {
  return port.uses.flatMap(({ mode, table, aliases }) => {
    const value = aliases.readMessage(run, message);
    if (!setsKey({ mode }) || !isCarried(value)) return [];
    const holding = scope && findHolding(scope, table);
    if (holding) {
      const violates = mode === 'initiate' && (holding.value !== value || run.rules.initiateAgain === 'violation');
      const set = say`${instanceTerm(scope.instance)} has set ${code(holding.value)}`;
      return violates ? [say`${set}, so this raises a ${code('correlation-violation')}.`] : [];
    }
    const owner = receivingOwner(value.owners, [port])?.scope.instance;
    return owner && owner !== scope?.instance ? [say`${instanceTerm(owner)} owns ${code(value)} already.`] : [];
  });
}
