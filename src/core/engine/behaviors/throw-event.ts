import { complete } from '../execution/flow.ts';
import { sendFrom } from '../routing/send.ts';
import type { Run } from '../state/run.ts';
import type { Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

/** An event that sends its messages and signals, rests until the signals are routed, and then has its result. */
export function throwing(result: (run: Run, token: Token) => void): Behavior {
  return {
    enter(run, token) {
      const unrouted = token.node.element.events.length ? sendFrom(run, token) : 0;
      if (unrouted) token.progress = { kind: 'signals', unrouted };
      else result(run, token);
    },
    elapsed: result,
  };
}

export const throwEvent: Behavior = throwing(complete);
