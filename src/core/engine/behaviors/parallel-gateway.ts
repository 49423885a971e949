import { complete } from '../execution/flow.ts';
import { gather, merge } from '../execution/joins.ts';
import type { Behavior } from './behavior.ts';

export const parallelGateway: Behavior = {
  enter(run, token) {
    const needed = token.node.incoming.length;
    if (needed <= 1) return complete(run, token);
    const gathering = gather(token);
    if (gathering.arrived.size === needed) complete(run, merge(run, gathering));
  },
  // BPMN gives conditions no meaning here.
  select: (_run, token) => token.node.outgoing,
};
