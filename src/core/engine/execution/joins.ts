import type { Flow, Node } from '../model/node.ts';
import type { Run } from '../state/run.ts';
import type { Gathering, Scope } from '../state/scope.ts';
import type { Token } from '../state/token.ts';
import { attempt } from './faults.ts';
import { removeToken } from './tokens.ts';

export function gather(token: Token): Gathering {
  const joins = (token.scope.needExtras().joins ??= new Map());
  const gathering: Gathering = joins.getOrInsertComputed(token.node, () => ({ arrived: new Map(), served: undefined }));
  gathering.arrived.getOrInsertComputed(token.flow, () => []).push(token);
  return gathering;
}

export const gathered = ({ arrived }: Gathering): Token[] => [...arrived.values()].flat();

/** Takes one token from each flow that has one, and makes them a single token. */
export function merge(run: Run, gathering: Gathering): Token {
  const tokens: Token[] = [];
  for (const [flow, waiting] of gathering.arrived) {
    tokens.push(waiting.pop()!);
    if (!waiting.length) gathering.arrived.delete(flow);
  }
  const merged = tokens.pop()!;
  for (const token of tokens) removeToken(run, token);
  forgetIfIdle(merged.scope, merged.node, gathering);
  return merged;
}

export function forgetIfIdle(scope: Scope, node: Node, gathering: Gathering): void {
  if (!gathering.arrived.size && !gathering.served) scope.extras!.joins!.delete(node);
}

/** True when this token is the last of the quantity that its activity needs; the others are used up. */
export function gatherQuantity(run: Run, token: Token, quantity: number): boolean {
  const tokens = gathered(gather(token));
  if (tokens.length < quantity) return false;
  token.scope.extras!.joins!.delete(token.node);
  for (const other of tokens) if (other !== token) removeToken(run, other);
  // It has been admitted, and a retry must not make it queue again.
  token.flow = undefined;
  return true;
}

/** A token has moved or gone, which may be what an inclusive or complex join was waiting for. */
export function reconsiderJoins(run: Run, scope: Scope): void {
  for (const node of scope.extras?.joins?.keys() ?? []) {
    const { reconsider } = node.behavior;
    if (!reconsider) continue;
    run.reactions.push(() => {
      const gathering = scope.extras?.joins?.get(node);
      if (!gathering) return;
      const [token] = gathered(gathering);
      if (!token) reconsider(run, scope, node, gathering);
      else if (token.phase === 'resting') attempt(run, token, () => reconsider(run, scope, node, gathering));
    });
  }
}

/** BPMN's rule: a token is awaited when it can reach a flow that has none, and no flow that has one. */
export function awaitsMore(scope: Scope, join: Node, filled: { has(flow: Flow): boolean }): boolean {
  const reaches = (token: Token, flow: Flow): boolean =>
    token.node === join ? token.phase === 'ready' && token.flow === flow : upstreamOf(flow).has(token.node);
  const empty = join.incoming.filter((flow) => !filled.has(flow));
  const full = join.incoming.filter((flow) => filled.has(flow));
  return scope
    .tokens()
    .some((token) => empty.some((flow) => reaches(token, flow)) && !full.some((flow) => reaches(token, flow)));
}

const upstreams = new WeakMap<Flow, Set<Node>>();

/** The nodes from which a token can come along the flow without first passing its target. */
function upstreamOf(flow: Flow): Set<Node> {
  return upstreams.getOrInsertComputed(flow, () => {
    const jumps = Map.groupBy(
      flow.target.process.nodes.flatMap((from) =>
        [...from.boundaries, ...(from.counterpart ? [from.counterpart] : [])].map((to) => ({ from, to })),
      ),
      ({ to }) => to,
    );
    const found = new Set([flow.source]);
    for (const node of found) {
      if (node === flow.target) continue;
      for (const { source } of node.incoming) found.add(source);
      for (const { from } of jumps.get(node) ?? []) found.add(from);
    }
    return found;
  });
}
