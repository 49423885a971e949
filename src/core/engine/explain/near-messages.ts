// The messages that nearly matched a wait.
import { correlationIdOf } from '../routing/correlation-id.ts';
import type { Message } from '../routing/message.ts';
import type { Wait } from '../routing/wait.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import { readersOf } from './alias-values.ts';
import { agrees, compare, distanceOf, nearMissesIn } from './compare.ts';
import type { NearMessage, NearMiss } from './explanation.ts';
import { misspeltPathsIn } from './misspelt-path.ts';
import { obstacleBetween } from './obstacle.ts';
import { labelsOf } from './search/labels.ts';
import { ANY, UNREADABLE } from './search/message-index.ts';
import type { Search } from './search/search.ts';
import { messageTerm, say } from './sentence.ts';
import { fold } from './spelling.ts';
import { routedOf } from './explain-message.ts';
import { summaryOf } from './summary.ts';
import { missedWait } from './timing.ts';
import { isFullAgreement } from './verdict.ts';

const MOST_SHOWN = 3;
/** Per look-up. Each of them is read again. */
const MOST_COMPARED = 8;

const isStranded = ({ receivers }: Message): boolean => !receivers;

export function nearMessagesOf(search: Search, wait: Wait): NearMessage[] {
  const { run } = search;
  const find = (label: string): Message[] => search.messages(wait.port.channel, label);
  const labels = wait.demands.flatMap((demand) => (demand ? [labelsOf(demand.parts)] : []));
  const lists = [
    find(correlationIdOf(wait.scope.instance)),
    ...labels.map(({ whole }) => find(whole!)),
    ...labels
      .flatMap(({ single }) => single.map(find))
      .sort((a, b) => a.length - b.length)
      .map((messages) => messages.filter(isStranded)),
    find(UNREADABLE).filter(isStranded),
    wait.hasConditions ? find(ANY).filter(isStranded) : find(ANY),
  ];
  const messages = new Set(lists.flatMap((list) => list.slice(0, MOST_COMPARED)));
  const compared = [...messages]
    .filter((message) => message.state !== 'pending' && !wasTakenBy(wait, message))
    .map((message) => nearMessageOf(run, wait, message));
  const near = compared.filter(({ nearMisses, comparisons }) => nearMisses.length || comparisons.some(agrees));
  const rankOf = ({ nearMisses, comparisons }: NearMessage): number =>
    nearMisses.some(({ kind }) => kind !== 'one-property') ? 0 : distanceOf(comparisons);
  // With nothing near, those that found no receiver are still the likeliest to have been meant for it.
  const shown = near.length ? near : compared.filter(({ number }) => isStranded(run.messages[number - 1]!));
  return shown.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_SHOWN);
}

const wasTakenBy = ({ scope }: Wait, { receivers }: Message): boolean =>
  Iterator.from(itemsOf(receivers))
    .take(1000)
    .some(({ instance }) => instance === scope.instance);

function nearMessageOf(run: Run, wait: Wait, message: Message): NearMessage {
  const { number, channel, state, envelope, outcome } = message;
  const comparisons = compare(run, wait.port, wait.demands, message);
  const isNamed =
    isFullAgreement(comparisons) ||
    !wait.hasConditions ||
    envelope.correlationIds?.includes(correlationIdOf(wait.scope.instance));
  const subject = messageTerm(message);
  const paths = misspeltPathsIn(run, message, readersOf([wait.port]), subject).filter(({ reader, at, part }) => {
    const demand = wait.demands.find((one) => one?.table === reader.table);
    return demand && fold(demand.parts[at]!) === fold(part);
  });
  // Without a key, a message that has reached its own partner was never near.
  const obstacle = isStranded(message) || wait.hasConditions ? obstacleBetween(run, wait, message, subject) : undefined;
  const nearMisses: (NearMiss | undefined)[] = isNamed
    ? [obstacle ?? missedWait(run, wait, message, subject)]
    : nearMissesIn(comparisons, subject);
  if (isNamed && !nearMisses[0] && (outcome.reason === 'several-matches' || outcome.reason === 'repeated-id')) {
    nearMisses.push({
      kind: 'withheld',
      sentence: say`${subject} is ${state}. ${summaryOf(run, routedOf(message, outcome))}`,
    });
  }
  return {
    number,
    name: channel.name,
    state,
    comparisons,
    nearMisses: [...paths.map(({ nearMiss }) => nearMiss), ...nearMisses.filter((miss) => miss !== undefined)],
  };
}
