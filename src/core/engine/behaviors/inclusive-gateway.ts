import { complete } from '../execution/flow.ts';
import { awaitsMore, gather, merge, reconsiderJoins } from '../execution/joins.ts';
import { selectAtInclusiveGateway } from '../execution/paths.ts';
import type { Behavior } from './behavior.ts';

export const inclusiveGateway = {
  enter(run, token) {
    if (token.node.incoming.length <= 1) return complete(run, token);
    gather(token);
    reconsiderJoins(run, token.scope);
  },
  reconsider(run, scope, node, gathering) {
    if (!awaitsMore(scope, node, gathering.arrived)) complete(run, merge(run, gathering));
  },
  select: selectAtInclusiveGateway,
} satisfies Behavior;
