// Where the values that a wait demands come from.
import { View } from '../execution/variables.ts';
import { describeUnreadable } from '../routing/describe-reading.ts';
import { findHolding, type Holding } from '../routing/key-table.ts';
import type { KeyUse } from '../routing/port.ts';
import type { Demand, Wait } from '../routing/wait.ts';
import type { WaitExplanation } from './explanation.ts';
import type { Search } from './search/search.ts';
import { code, listOf, messageTerm, named, nodeTerm, say, type Sentence, timeTerm } from './sentence.ts';

export const keyOrigins = (search: Search, wait: Wait): WaitExplanation['keys'] =>
  wait.port.uses.map((use, at) => ({
    key: use.table.key.id,
    sentence: originOf(search, wait, use, wait.demandAt(at)),
  }));

function originOf(search: Search, { scope }: Wait, { mode, table, bindings }: KeyUse, demand: Demand): Sentence {
  const { run } = search;
  if (bindings) {
    const sources = listOf(bindings.formulas, (formula) => code(formula?.expression.text ?? 'nothing'));
    const follows =
      run.rules.dataKeys === 'follow' ? 'It follows the variables.' : 'It was fixed when the wait opened.';
    if (demand) return say`${code(demand)} is computed from ${sources}. ${follows}`;
    return say`${named(table.key.name)} has no value, so nothing matches. ${describeUnreadable(bindings, new View(run, scope))}`;
  }
  const holding = findHolding(scope, table);
  if (holding) return say`${code(holding.value)} was set by ${nodeTerm(holding.node)}${occasionOf(search, holding)}.`;
  if (mode === 'match') return say`${named(table.key.name)} has no value yet. This wakes when a step sets it.`;
  return say`${named(table.key.name)} takes its value from the message, which must carry one.`;
}

/** A receiver sets its keys right after it gets a message, and a sender right before it sends one. */
function occasionOf(search: Search, holding: Holding): Sentence {
  const events = search.eventsOf(holding.scope.instance) ?? [];
  const at = events.findIndex(({ subject }) => subject === holding);
  if (at < 0) return [];
  const isStep = ({ kind }: { kind: string }): boolean =>
    kind !== 'key-set' && kind !== 'found' && kind !== 'node-cancelled';
  const [before, after] = [events.slice(0, at).findLast(isStep), events.slice(at).find(isStep)];
  const isSent = after?.kind === 'message-sent' && after.subject.envelope.sender?.node === holding.node;
  const message = isSent ? after.subject : before?.kind === 'message-received' ? before.subject : undefined;
  const time = say` at ${timeTerm(search.run.log.timeAt(events[at]!.position))}`;
  return message ? say`${time}, from ${messageTerm(message)}` : time;
}
