// What the panel, the preview and the report all say about a message.
import { isTaken } from '../routing/decision.ts';
import { collectMatches, receiversOf, unmetFixedValue, whyUnreadable } from '../routing/matcher.ts';
import type { Message, Reason } from '../routing/message.ts';
import type { Wait } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import { aliasValuesOf, readersOf } from './alias-values.ts';
import { nearMissesIn } from './compare.ts';
import type { Comparison, NearMiss, Verdict } from './explanation.ts';
import { type Lead, MOST_LEADS, waitsAsBeforeEdit } from './leads.ts';
import { misspeltPathsIn, slipsBetween } from './misspelt-path.ts';
import { obstacleBetween } from './obstacle.ts';
import { otherFieldIn } from './other-field.ts';
import { ruleText } from './rule-text.ts';
import type { Search } from './search/search.ts';
import { code, instanceTerm, named, nodeTerm, plain, say } from './sentence.ts';
import { type Routed, summaryOf } from './summary.ts';
import { heldFor, missedInstance, missedWait } from './timing.ts';

const ABOUT_TIME: readonly (Reason | undefined)[] = ['not-waiting-yet', 'owner-ended', 'no-match'];
const NOT_ABOUT_VALUES: readonly (Reason | undefined)[] = [undefined, 'repeated-id', 'several-matches', 'malformed'];

/** Whether it found no receiver, which is when the instances near it matter. */
export const isUnmatched = ({ outcome }: Routed): boolean => !NOT_ABOUT_VALUES.includes(outcome.reason);

export function verdictOf(search: Search, routed: Routed, leads: readonly Lead[]): Verdict {
  const { run } = search;
  const { message, outcome, places } = routed;
  const ports = isTaken(outcome) ? places.slice(0, 20).map(({ port }) => port) : receiversOf(message);
  const found = isTaken(outcome)
    ? [heldFor(search, message), ...stillWaiting(run, message).map((wait) => missedWait(run, wait, message))]
    : [misspeltName(run, routed), ...(isUnmatched(routed) ? nearMissesOf(search, routed, leads) : [])];
  const nearMisses = new Map(found.filter((miss) => miss !== undefined).map((miss) => [plain(miss.sentence), miss]));
  return {
    state: outcome.state,
    reason: outcome.reason,
    summary: summaryOf(run, routed),
    rule: ruleText(run.rules, outcome, message),
    values: aliasValuesOf(run, message, ports),
    nearMisses: [...nearMisses.values()],
  };
}

/** A sender may leave out one of the receiver's keys. */
export function isFullAgreement(comparisons: readonly Comparison[]): boolean {
  const keys = [...Map.groupBy(comparisons, ({ key }) => key).values()];
  const all = (key: Comparison[], verdict: Comparison['verdict']): boolean =>
    key.every((one) => one.verdict === verdict);
  return keys.some((key) => all(key, 'equal')) && keys.every((key) => all(key, 'equal') || all(key, 'missing'));
}

function nearMissesOf(search: Search, { message, outcome }: Routed, leads: readonly Lead[]): (NearMiss | undefined)[] {
  const { run } = search;
  const paths = misspeltPathsIn(run, message, readersOf(receiversOf(message))).map(({ nearMiss }) => nearMiss);
  const perLead = leads.slice(0, MOST_LEADS).map((lead) => {
    const { wait, comparisons, scope, isAddressed } = lead;
    // An instance that is not waiting may have yet to set some of the properties.
    const known = wait ? comparisons : comparisons.filter(({ verdict }) => verdict !== 'unset');
    const isNamed = isAddressed || isFullAgreement(known) || (wait && !wait.hasConditions);
    if (!isNamed) return nearMissesIn(comparisons, instanceTerm(scope.instance));
    if (wait) return [obstacleBetween(run, wait, message) ?? missedWait(run, wait, message)];
    if (waitsAsBeforeEdit(lead)) return [earlierModel(lead)];
    const isReachable = receiversOf(message).includes(lead.port) && (isAddressed || !message.envelope.correlationIds);
    return isReachable && ABOUT_TIME.includes(outcome.reason) ? [missedInstance(search, lead, message)] : [];
  });
  // One instance that differs in a property says it all, and none is of interest beside a better explanation.
  const [partial] = perLead.flat().filter((miss) => miss?.kind === 'one-property');
  const others = perLead.flat().filter((miss) => miss && miss.kind !== 'one-property');
  return [
    ...paths,
    ...closedStarts(run, message),
    ...(others.length ? others : [otherFieldIn(run, message, leads) ?? partial]),
  ];
}

function closedStarts(run: Run, message: Message): NearMiss[] {
  return receiversOf(message).flatMap((port) => {
    const fixed = port.starts && !whyUnreadable(run, port, message) && unmetFixedValue(run, port, message);
    if (!fixed) return [];
    const sentence = say`${nodeTerm(port.node)} starts an instance only for ${code(fixed.toString())}.`;
    return [{ kind: 'one-property', sentence }];
  });
}

const earlierModel = ({ scope, port }: Lead): NearMiss => ({
  kind: 'earlier-model',
  sentence: say`${instanceTerm(scope.instance)} began to wait at ${nodeTerm(port.node)} before the edit, and reads messages as it did then. Replay the run on the new model.`,
});

/** Waits with a key that a delivered message would match now. */
function stillWaiting(run: Run, message: Message): Wait[] {
  const waits: Wait[] = [];
  if (message.state === 'pending' || message.channel.kind === 'signal' || message.envelope.correlationIds) return waits;
  for (const port of receiversOf(message)) {
    if (port.isKeyed && port.openWaits && !whyUnreadable(run, port, message))
      collectMatches(run, port, message, waits, 1);
  }
  return waits;
}

function misspeltName(run: Run, { message: { channel }, outcome }: Routed): NearMiss | undefined {
  if (outcome.rule !== 2) return undefined;
  const other = run.switchboard
    .allChannels()
    .find((one) => one !== channel && one.receivers.length && slipsBetween(channel.name, one.name) < Infinity);
  const sentence = other && say`The project receives the ${other.kind} ${named(other.name)}.`;
  return sentence && { kind: 'misspelt-name', sentence };
}
