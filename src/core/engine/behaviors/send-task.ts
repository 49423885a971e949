import { complete } from '../execution/flow.ts';
import { takeTime } from '../execution/timers.ts';
import { sendFrom } from '../routing/send.ts';
import type { Behavior } from './behavior.ts';

/** A send task is done when its message has gone, so its duration comes first. */
export const sendTask: Behavior = {
  enter: takeTime,
  elapsed(run, token) {
    sendFrom(run, token);
    complete(run, token);
  },
};
