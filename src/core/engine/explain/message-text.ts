import { formatInstant } from '../../values/time.ts';
import type { Message, Outcome } from '../routing/message.ts';
import type { Run } from '../state/run.ts';
import { earlierAttempts, routedOf } from './explain-message.ts';
import type { AliasValue } from './explanation.ts';
import { leadsOf } from './leads.ts';
import { Search } from './search/search.ts';
import { plain } from './sentence.ts';
import { isUnmatched, verdictOf } from './verdict.ts';

function valueText({ property, expression, value, fault }: AliasValue): string {
  return `${property} = ${value ?? 'nothing'}${expression ? ` from ${expression}` : ''}${fault ? ` (${fault})` : ''}`;
}

/** The explanation of the panel as one paragraph, for a report. */
export function messageText(run: Run, message: Message, outcome: Outcome): string {
  const search = new Search(run, 'complete');
  const routed = routedOf(message, outcome);
  const leads = isUnmatched(routed) ? leadsOf(search, message, 'near') : [];
  const { summary, nearMisses, values, rule } = verdictOf(search, routed, leads);
  return [
    plain(summary),
    outcome.state === 'expired' &&
      `It expired ${message.hold ? `at ${formatInstant(message.hold.expires)}` : 'at once'}.`,
    ...nearMisses.map(({ sentence }) => plain(sentence)),
    values.length && `Values: ${[...new Set(values.map(valueText))].join(', ')}.`,
    rule,
    ...earlierAttempts(run, routed).map(
      ({ time, state, text }) => `At ${formatInstant(time)} it was ${state} ${text}.`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}
