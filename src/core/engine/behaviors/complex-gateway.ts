import { complete, consume } from '../execution/flow.ts';
import { awaitsMore, forgetIfIdle, gather, gathered, merge, reconsiderJoins } from '../execution/joins.ts';
import { holds, requireCondition, View } from '../execution/variables.ts';
import type { Behavior } from './behavior.ts';
import { inclusiveGateway } from './inclusive-gateway.ts';

/** Fires when its condition holds, swallows the late tokens of that round, and is then ready for the next. */
export const complexGateway: Behavior = {
  enter(run, token) {
    const { node, scope, flow } = token;
    if (!node.element.activationCondition?.text.trim()) return inclusiveGateway.enter(run, token);
    const served = scope.extras?.joins?.get(node)?.served;
    if (served && !served.has(flow)) {
      served.add(flow);
      return consume(run, token);
    }
    gather(token);
    reconsiderJoins(run, scope);
  },
  reconsider(run, scope, node, gathering) {
    const condition = requireCondition(node.element.activationCondition);
    if (!condition) return inclusiveGateway.reconsider(run, scope, node, gathering);
    if (gathering.served && awaitsMore(scope, node, gathering.served)) return;
    gathering.served = undefined;

    const activationCount = gathered(gathering).length;
    if (activationCount && holds(condition, new View(run, scope, undefined, { activationCount }))) {
      gathering.served = new Set(gathering.arrived.keys());
      complete(run, merge(run, gathering));
    } else forgetIfIdle(scope, node, gathering);
  },
  select: inclusiveGateway.select,
};
