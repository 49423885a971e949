// What the tokens of an instance wait for.
import { stringifyJson } from '../../values/json.ts';
import { formatDuration } from '../../values/time.ts';
import { ConditionWatch } from '../execution/condition-watch.ts';
import { Timer } from '../execution/timers.ts';
import { visibleVariables } from '../execution/variables.ts';
import { Wait } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { type Subscription, subscriptionsOf } from '../state/subscription.ts';
import { Token } from '../state/token.ts';
import { subscriptionsIn, tokensIn } from '../state/walk.ts';
import type { IncidentExplanation, WaitAddress, WaitExplanation, WaitingExplanation } from './explanation.ts';
import { keyOrigins } from './key-origins.ts';
import { nearMessagesOf } from './near-messages.ts';
import { Search } from './search/search.ts';
import { instanceTerm, named, nodeTerm, say, type Sentence, timeTerm } from './sentence.ts';
import { openingOf } from './timing.ts';

const MOST_SHOWN = 8;

/** `element` is the one that listens, or the one at which the token rests. */
export function explainWaiting(run: Run, instance: Instance, element: string, index?: number): WaitingExplanation {
  const search = new Search(run, 'quick');
  const isAsked = ({ node, host }: Subscription): boolean =>
    node.id === element || (host instanceof Token && host.node.id === element);
  const chosen = index === undefined ? undefined : subscriptionAt(instance, element, index);
  const all = chosen ? subscriptionsOf(chosen.host).values() : subscriptionsIn(instance);
  const asked = all
    .filter(isAsked)
    .take(MOST_SHOWN + 1)
    .toArray();
  // The element's own wait comes before those of its boundary events.
  const shown = asked
    .slice(0, MOST_SHOWN)
    .sort((a, b) => Number(b.node.id === element) - Number(a.node.id === element));
  const resting = tokensIn(instance).filter(({ node }) => node.id === element);
  const waits = shown.filter((one) => one instanceof Wait).map((wait) => explainWait(search, wait));
  return {
    instance: instance.name,
    waits,
    incidents: incidentsAt(instance, element),
    others: [
      ...shown.flatMap((one) => (one instanceof Wait ? [] : [listeningText(run, one)])),
      ...resting.take(1).flatMap(blockedText),
      ...(asked.length > MOST_SHOWN ? [['It waits here for more. The tab Waiting lists each wait.']] : []),
    ],
    isPartial: search.isPartial,
  };
}

const subscriptionAt = (instance: Instance, element: string, index: number): Subscription | undefined =>
  subscriptionsIn(instance)
    .filter(({ node }) => node.id === element)
    .drop(index)
    .next().value;

export function findWait(instance: Instance, { element, name, order }: WaitAddress): Wait | undefined {
  return subscriptionsIn(instance)
    .filter((one) => one instanceof Wait)
    .find((wait) => wait.order === order && wait.node.id === element && wait.port.channel.name === name);
}

function explainWait(search: Search, wait: Wait): WaitExplanation {
  const { run } = search;
  const { port, node, scope, order, isDormant } = wait;
  const { kind, name } = port.channel;
  const waited = run.clock.now - run.log.timeAt(openingOf(wait));
  const what = say`${nodeTerm(node)} ${isDormant ? 'will wait' : 'waits'} for the ${kind} ${named(name)}`;
  const any =
    isDormant || wait.hasConditions ? '' : ' It has no key to compare, so it takes any that its conversation allows.';
  return {
    address: { instance: scope.instance.name, element: node.id, name, order },
    kind,
    summary: say`${what}${waited && !isDormant ? `, and has for ${formatDuration(waited)}` : ''}.${any}`,
    keys: keyOrigins(search, wait),
    nearMessages: isDormant ? [] : nearMessagesOf(search, wait),
    isDormant,
  };
}

function listeningText({ clock }: Run, subscription: Subscription): Sentence {
  const element = nodeTerm(subscription.node);
  if (subscription instanceof Timer) {
    const { due } = subscription;
    return say`${element} is due in ${formatDuration(due - clock.now)}, at ${timeTerm(due)}.`;
  }
  return say`${element} waits for ${subscription instanceof ConditionWatch ? 'its condition to become true' : 'you to complete it'}.`;
}

/** A token that listens for nothing itself. */
function blockedText({ phase, node, inner }: Token): Sentence[] {
  if (phase === 'choosing') return [say`${nodeTerm(node)} waits for you to choose a path.`];
  if (phase !== 'resting') return [];
  if (inner && !(inner instanceof Set))
    return [say`${nodeTerm(node)} waits for ${instanceTerm(inner.instance)} to end.`];
  const isJoin = node.element.type.endsWith('Gateway') && node.element.type !== 'eventBasedGateway';
  return isJoin ? [say`${nodeTerm(node)} waits for the tokens of its other incoming flows.`] : [];
}

/** The oldest only, because that is the one which `retry` takes. */
function incidentsAt({ extras }: Instance, element: string): IncidentExplanation[] {
  const here = extras?.incidents
    ?.values()
    .filter(({ node, token }) => node.id === element || token.node.id === element);
  return Array.from(here?.take(1) ?? [], ({ code, text, node, token }) => {
    const variables = stringifyJson(visibleVariables(token.scope), 2);
    return { code, text, element: node.id, label: node.label, variables };
  });
}
