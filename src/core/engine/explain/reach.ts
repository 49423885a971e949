import type { Node } from '../model/node.ts';
import type { Instance } from '../state/scope.ts';
import { tokensIn } from '../state/walk.ts';

const MOST_TOKENS = 100;

/** False only where the diagram rules it out, whatever the conditions on the way may say. */
export function mayReach(instance: Instance, target: Node): boolean {
  const around = new Set<string>();
  for (let node: Node | undefined = target; node; node = node.parent) {
    // These begin without a flow, or begin again.
    if (!node.incoming.length && node.element.type !== 'boundaryEvent') return true;
    if (node.element.loop || node.element.type === 'adHocSubProcess') return true;
    around.add(node.id);
  }
  const tokens = tokensIn(instance).take(MOST_TOKENS).toArray();
  const next = ({ outgoing, boundaries, counterpart }: Node): Node[] => [
    ...outgoing.map((flow) => flow.target),
    ...boundaries,
    ...(counterpart ? [counterpart] : []),
  ];
  // A token that runs a subprocess has entered it already, and those inside say how far it is.
  const reached = new Set(tokens.flatMap(({ node, phase }) => (phase === 'running' ? next(node) : node)));
  for (const node of reached) {
    if (around.has(node.id)) return true;
    for (const later of next(node)) reached.add(later);
  }
  return tokens.length === MOST_TOKENS;
}
