import { complete } from '../execution/flow.ts';
import { takeTime } from '../execution/timers.ts';
import type { Behavior } from './behavior.ts';

export const task: Behavior = { enter: takeTime, elapsed: complete };
