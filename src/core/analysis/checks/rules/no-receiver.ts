import { labelOf, type MessageRef } from '../../../project/elements.ts';
import type { ProjectModel } from '../../../project/project.ts';
import { partiesOf } from '../messaging.ts';
import { at, type Finding } from '../rule.ts';

const idOf = ({ kind, name }: MessageRef) => `${kind} ${name}`;

export function* noReceiver({ diagrams }: ProjectModel): Generator<Finding> {
  const parties = diagrams.flatMap(partiesOf);
  const receivers = new Map<string, Set<string>>();
  for (const { role, message, step } of parties) {
    if (role !== 'sender') receivers.getOrInsert(idOf(message), new Set()).add(step.process.id);
  }
  for (const { role, message, step, drawnTo } of parties) {
    if (role !== 'sender') continue;
    const processes = receivers.get(idOf(message));
    // A flow to a pool without a process says that the message is for the outside.
    const deaf = drawnTo.find((process) => process !== undefined && !processes?.has(process));
    if (deaf === undefined && (processes || drawnTo.length > 0)) continue;
    yield {
      code: 'no-receiver',
      severity: 'info',
      ...at(step),
      title: `Nothing in ${deaf ?? 'the project'} receives ${message.name}`,
      detail: deaf
        ? `A message flow from ${labelOf(step.node)} leads there, but no element of that process has this message.`
        : 'That is right if it is meant for the outside.',
    };
  }
}
