// The commands that let a waiting token go on.
import { InputError } from '../../input-error.ts';
import { resolveIncident } from '../execution/faults.ts';
import { take } from '../execution/flow.ts';
import { fire } from '../execution/triggers.ts';
import { assignAll, View } from '../execution/variables.ts';
import { waitingIn } from '../report.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { Prompt, type Subscription } from '../state/subscription.ts';
import { progressOf, type Token } from '../state/token.ts';
import { subscriptionsIn, tokensIn } from '../state/walk.ts';
import type { ChooseCommand, CompleteCommand, RetryCommand } from './command.ts';
import { findIn, listed } from './look-up.ts';

function whereIs(instance: Instance): string {
  if (instance.state !== 'active') return `it has ${instance.state === 'completed' ? 'completed' : 'been terminated'}`;
  const stopped = instance.extras?.incidents?.values().map(({ code, node }) => `${node.id} (${code})`) ?? [];
  return `it is at ${listed(new Set([...waitingIn(instance), ...stopped])) || 'no resting point yet'}`;
}

export function completeTask(run: Run, { element, instance, variables, iteration }: CompleteCommand): void {
  const isWanted = (subscription: Subscription): boolean =>
    subscription instanceof Prompt &&
    subscription.node.id === element &&
    (iteration === undefined || new View(run, subscription.scope).lookup('loopCounter') === iteration);
  const search = (within: Instance): Subscription | undefined => subscriptionsIn(within).find(isWanted);
  const prompt = findIn(run, instance, `waiting user task "${element}"`, search, whereIs);
  if (variables) assignAll(run, prompt.scope, variables);
  fire(run, prompt);
}

export function choose(run: Run, { flows, instance }: ChooseCommand): void {
  const offers = (token: Token): boolean =>
    token.phase === 'choosing' && flows.every((id) => token.node.outgoing.some((flow) => flow.id === id));
  const search = (within: Instance): Token | undefined => tokensIn(within).find(offers);
  const token = findIn(run, instance, `open choice of [${flows.join(', ')}]`, search, whereIs);

  const { node } = token;
  const { certain, open } = progressOf(token, 'choice');
  const chosen = node.outgoing.filter((flow) => certain.includes(flow) || flows.includes(flow.id));
  const choices = listed(open.map((flow) => flow.id));
  const refused = chosen.find((flow) => !certain.includes(flow) && !open.includes(flow));
  if (refused) throw new InputError(`the condition of ${refused.id} is false; choose from ${choices}`);
  if (node.element.type === 'exclusiveGateway' ? chosen.length !== 1 : !chosen.length) {
    const count = node.element.type === 'exclusiveGateway' ? 'exactly' : 'at least';
    throw new InputError(`${node.label} takes ${count} one of ${choices}`);
  }
  take(run, token, chosen);
}

export function retry(run: Run, { element, instance, variables }: RetryCommand): void {
  const search = (within: Instance): Token | undefined =>
    within.extras?.incidents?.values().find(({ node }) => node.id === element)?.token;
  const token = findIn(run, instance, `stopped token at "${element}"`, search, whereIs);
  if (variables) assignAll(run, token.scope, variables);
  resolveIncident(run, token).retry();
}
