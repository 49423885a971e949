import { cachedBy } from '../../cached-by.ts';
import { isThrowing, messagesOf } from '../../project/elements.ts';
import { canReach, type Party } from './messaging.ts';
import { Facts } from './paths/facts.ts';
import type { ProcessGraph } from './paths/graph.ts';
import { outward, type Scope, type Step } from './paths/step.ts';

/** The innermost multi-instance iteration around a step, or else the instance. */
export function conversationEndOf(graph: ProcessGraph, { scope }: Step): Scope {
  return outward(scope.parent).find(({ node }) => node.loop?.kind === 'multiInstance')?.inner ?? graph.root;
}

interface Exchange {
  message: string;
  sent: boolean;
  step: Step;
}

const nameOf = (step: Step, message: string, sent: boolean) => JSON.stringify([step.node.conversation, message, sent]);

function exchangesOf(step: Step): Exchange[] {
  // Each iteration of a multi-instance task is an end of its own, with nothing else in it.
  if (step.node.loop?.kind === 'multiInstance') return [];
  const messages = messagesOf(step.node).filter(({ kind }) => kind === 'message');
  return messages.map(({ name }) => ({ message: name, sent: isThrowing(step.node), step }));
}

const byConversationOf = (exchanges: Exchange[]) => Map.groupBy(exchanges, ({ step }) => step.node.conversation);

const exchangesIn = cachedBy((graph: ProcessGraph) => {
  const exchanges = graph.steps.flatMap(exchangesOf);
  const byEnd = Map.groupBy(exchanges, ({ step }) => conversationEndOf(graph, step));
  return {
    byName: Map.groupBy(exchanges, ({ step, message, sent }) => nameOf(step, message, sent)),
    byConversation: byConversationOf(exchanges),
    byEnd: new Map(byEnd.entries().map(([end, within]) => [end, byConversationOf(within)])),
    facts: new Facts(graph, (step) =>
      exchangesOf(step).map(({ message, sent }) => ({
        name: nameOf(step, message, sent),
        owner: conversationEndOf(graph, step),
      })),
    ),
  };
});

/** The nearest end around a wait in which another element converses, and so can give it a partner. */
export function partneredEndOf({ graph, step }: Party): Scope | undefined {
  const { byEnd } = exchangesIn(graph);
  const around = [...outward(step.scope.parent).map(({ inner }) => inner!), graph.root];
  return around.find((end) =>
    byEnd
      .get(end)
      ?.get(step.node.conversation)
      ?.some((exchange) => exchange.step !== step),
  );
}

/** Whether the party's conversation end may have sent, or received, `message` before the party acts. */
function hasExchanged(party: Party, message: string, sent: boolean): boolean {
  const { facts, byName } = exchangesIn(party.graph);
  const name = nameOf(party.step, message, sent);
  if (!byName.has(name)) return false;
  const certainty = facts.at(party.step, name);
  // In a loop an element precedes itself, which is no help the first time round.
  const isOwn = message === party.message.name && sent === (party.role === 'sender');
  return isOwn ? certainty === 'always' : certainty !== 'never';
}

/** Whether an earlier message, in either direction, can have made the two ends partners. */
export function arePartners(wait: Party, sender: Party): boolean {
  if (!canReach(sender, wait.step.process.id)) return false;
  const earlier = exchangesIn(wait.graph).byConversation.get(wait.step.node.conversation) ?? [];
  return earlier.some(({ message, sent }) => hasExchanged(sender, message, !sent) && hasExchanged(wait, message, sent));
}
