import { setsKey } from '../../project/elements.ts';
import { View } from '../execution/variables.ts';
import { converses } from '../routing/conversations.ts';
import { correlationIdOf, instanceWithId } from '../routing/correlation-id.ts';
import { describeUnreadable } from '../routing/describe-reading.ts';
import { isCarried } from '../routing/key-reader.ts';
import { isClaimedElsewhere, matches } from '../routing/matcher.ts';
import type { Message } from '../routing/message.ts';
import type { Wait } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import type { NearMiss } from './explanation.ts';
import { code, instanceTerm, listOf, named, nodeTerm, say, type Sentence, type Subject } from './sentence.ts';

/** What keeps a message from a wait, when it is not that their values differ. */
export function obstacleBetween(run: Run, wait: Wait, message: Message, subject: Subject = 'it'): NearMiss | undefined {
  if (wait.isDormant || matches(run, wait, message)) return undefined;
  const elsewhere = addressedElsewhere(run, wait, message, subject);
  if (elsewhere) return { kind: 'addressed-elsewhere', sentence: elsewhere };

  const lacking = wait.port.uses.find((use) => setsKey(use) && !isCarried(use.aliases.readMessage(run, message)));
  if (!lacking || message.envelope.malformed !== undefined) return undefined;
  const why = describeUnreadable(lacking.aliases, new View(run, undefined, message));
  const key = named(lacking.table.key.name);
  return { kind: 'unreadable', sentence: say`${nodeTerm(wait.node)} needs ${subject} to carry the key ${key}. ${why}` };
}

function addressedElsewhere(run: Run, wait: Wait, message: Message, subject: Subject): Sentence | undefined {
  const { processes, correlationIds, sender } = message.envelope;
  const { instance } = wait.scope;
  const receiver = instanceTerm(instance);
  if (processes?.includes(instance.processId) === false) {
    return say`A message flow or a copy per process limits ${subject} to ${listOf(processes, named)}, so it cannot reach ${receiver}.`;
  }
  if (correlationIds) {
    if (correlationIds.includes(correlationIdOf(instance))) return undefined;
    const ids = listOf(correlationIds, (id) => {
      const owner = instanceWithId(run, id);
      return owner ? instanceTerm(owner) : code(id);
    });
    return say`A correlation ID addresses ${subject} to ${ids} and not to ${receiver}, and an ID overrules the keys.`;
  }
  if (wait.hasConditions || message.channel.kind === 'signal') return undefined;
  if (sender && !converses(sender, wait)) {
    return say`${instanceTerm(sender.scope.instance)} sent ${subject} in another conversation than the one in which ${receiver} waits.`;
  }
  return isClaimedElsewhere(run, wait.port, message)
    ? say`${receiver} waits without a key, and an instance of another process owns a value that ${subject} carries.`
    : undefined;
}
