import { complete } from '../execution/flow.ts';
import { selectExclusively } from '../execution/paths.ts';
import type { Behavior } from './behavior.ts';

export const exclusiveGateway: Behavior = { enter: complete, select: selectExclusively };
