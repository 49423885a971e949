import { complete } from '../execution/flow.ts';
import { takeTime } from '../execution/timers.ts';
import { Prompt } from '../state/subscription.ts';
import type { Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

export const userTask: Behavior = {
  enter(run, token) {
    if (token.node.element.duration === undefined) new Prompt(token, token.node);
    else takeTime(run, token);
  },
  trigger: (run, host) => complete(run, host as Token),
  elapsed: complete,
};
