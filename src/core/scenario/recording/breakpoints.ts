import type { Node } from '../../engine/model/node.ts';
import type { LogEvent } from '../../engine/state/event-log.ts';
import type { Run } from '../../engine/state/run.ts';

export interface Breakpoints {
  elements: readonly { file: string; element: string }[];
  /** Stops at a message that is held, or that ends without a receiver. */
  undelivered: boolean;
}

export const NO_BREAKPOINTS: Breakpoints = { elements: [], undelivered: false };

export interface Hit {
  text: string;
  instance?: string;
  message?: number;
}

/** The first breakpoint among the events from `position` on. */
export function hitSince(run: Run, position: number, { elements, undelivered }: Breakpoints): Hit | undefined {
  if (!elements.length && !undelivered) return undefined;
  for (const event of run.log.since(position)) {
    const node = reachedIn(event);
    if (node && elements.some(({ file, element }) => element === node.id && file === node.process.file)) {
      return { text: `${event.instance!.name} has reached ${node.label}`, instance: event.instance!.name };
    }
    if (!undelivered || (event.kind !== 'message-stalled' && event.kind !== 'message-closed')) continue;
    const { channel, number, state } = event.kind === 'message-stalled' ? event.subject.message : event.subject;
    if (state !== 'sent') return { text: `${channel.name} #${number} is ${state}`, message: number };
  }
  return undefined;
}

/** No flow leads to a start or boundary event, so a token is first seen there as it leaves. */
function reachedIn({ kind, subject }: LogEvent): Node | undefined {
  if (kind === 'flow-taken') return subject.target;
  return kind === 'node-completed' && !subject.incoming.length ? subject : undefined;
}
