import { stateOf } from '../../engine/report.ts';
import type { Message, MessageState, Reason } from '../../engine/routing/message.ts';
import type { Channel } from '../../engine/routing/port.ts';
import { presentOutcome } from '../../engine/routing/router.ts';
import type { Run } from '../../engine/state/run.ts';

export interface OutcomeCount {
  name: string;
  state: MessageState;
  reason: Reason | undefined;
  count: number;
  /** The number of one such message. */
  example: number;
}

/** What is not there is 0. A state that has reasons has a count for each. */
export type Counts = {
  instances: Record<string, number>;
  messages: Record<string, number | Record<string, number>>;
};

type Tallies = Map<Channel, OutcomeCount[]>;

const MAY_CHANGE = new Set<MessageState>(['pending', 'held', 'ambiguous']);

/** Messages whose state is final are counted once, however often the run is asked. */
const ledgers = new WeakMap<Run, { seen: number; open: Message[]; settled: Tallies }>();

function count(run: Run, tallies: Tallies, message: Message): void {
  const { state, reason } = presentOutcome(run, message);
  const rows = tallies.getOrInsertComputed(message.channel, () => []);
  const row = rows.find((one) => one.state === state && one.reason === reason);
  if (row) row.count++;
  else rows.push({ name: message.channel.name, state, reason, count: 1, example: message.number });
}

/** By message, state and reason, in no order. A held message has its reason as of now. */
export function outcomesOf(run: Run): OutcomeCount[] {
  const ledger = ledgers.getOrInsertComputed(run, () => ({ seen: 0, open: [], settled: new Map() }));
  const unsettled: Tallies = new Map();
  const messages = ledger.open.concat(run.messages.slice(ledger.seen));
  ledger.seen = run.messages.length;
  ledger.open = messages.filter(({ state }) => MAY_CHANGE.has(state));
  for (const message of messages) count(run, MAY_CHANGE.has(message.state) ? unsettled : ledger.settled, message);
  return [...ledger.settled.values(), ...unsettled.values()].flat().map((row) => ({ ...row }));
}

function instanceCountsOf(run: Run): Counts['instances'] {
  const counts: Counts['instances'] = {};
  for (const roster of run.rosters.values()) {
    for (const instance of roster) counts[stateOf(instance)] = (counts[stateOf(instance)] ?? 0) + 1;
  }
  return counts;
}

export const totalOf = (rows: readonly { count: number }[]): number => rows.reduce((sum, row) => sum + row.count, 0);

/** Of a count, or of all the counts below a part. */
export const sumOf = (counts: unknown = 0): number =>
  typeof counts === 'number'
    ? counts
    : Object.values(counts as object).reduce((sum: number, one) => sum + sumOf(one), 0);

export function countsOf(run: Run): Counts {
  const byReason = (rows: OutcomeCount[]): Record<string, number> =>
    Object.fromEntries(
      Array.from(
        Map.groupBy(rows, ({ reason }) => reason),
        ([reason, same]) => [reason, totalOf(same)],
      ),
    );
  const states = Array.from(
    Map.groupBy(outcomesOf(run), ({ state }) => state),
    ([state, rows]) => [state, rows.every(({ reason }) => reason) ? byReason(rows) : totalOf(rows)],
  );
  return { instances: instanceCountsOf(run), messages: Object.fromEntries(states) };
}
