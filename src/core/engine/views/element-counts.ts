import type { Node } from '../model/node.ts';
import { receiversOf } from '../routing/matcher.ts';
import { itemsOf } from '../state/few.ts';
import type { Run } from '../state/run.ts';
import { digestOf } from './digest.ts';
import { type Place, placeOf } from './places.ts';

export interface ElementCount {
  file: string;
  /** A flow node or a message flow. */
  element: string;
  kind: 'waiting' | 'active' | 'done' | 'incident' | 'held';
  count: number;
}

/** What the canvas shows at each element. No instance is visited. */
export function elementCounts(run: Run): ElementCount[] {
  const counts = new Map<string, ElementCount>();
  const add = ({ id, process: { file } }: Node, kind: ElementCount['kind'], count: number, element = id): void => {
    if (count) counts.getOrInsert(`${kind} ${element} ${file}`, { file, element, kind, count: 0 }).count += count;
  };
  const tokenKindAt = (node: Node): ElementCount['kind'] =>
    node.body || node.element.type === 'callActivity' ? 'active' : 'waiting';

  for (const { process, tokens, completions } of run.deployments) {
    for (const node of process.nodes) {
      if (!node.iteration) add(node, tokenKindAt(node), tokens[node.index]!);
      if (node.element.type === 'endEvent') add(node, 'done', completions[node.index]!);
    }
  }
  for (const { node, token } of digestOf(run).incidents) {
    add(node, 'incident', 1);
    if (!token.node.iteration) add(token.node, tokenKindAt(token.node), -1);
  }
  for (const { receivers, heldCount } of run.switchboard.channels.message.values()) {
    const node = heldCount ? (receivers.find(({ starts }) => !starts) ?? receivers[0])?.node : undefined;
    if (!node) continue;
    const flows = run.project.diagrams.find(({ file }) => file === node.process.file)?.messageFlows;
    add(node, 'held', heldCount, flows?.find(({ target }) => target.element === node.id)?.id);
  }
  return [...counts.values()].filter(({ count }) => count > 0);
}

export interface MessagePlaces {
  sender: Place | undefined;
  /** Those that took it, or else those that could. */
  receivers: Place[];
  isTaken: boolean;
}

export function messagePlaces(run: Run, number: number): MessagePlaces | undefined {
  const message = run.messages[number - 1];
  if (!message) return undefined;
  const { receivers, envelope } = message;
  const ports = receivers ? Array.from(itemsOf(receivers), ({ port }) => port) : receiversOf(message);
  return {
    sender: envelope.sender && placeOf(envelope.sender.node),
    receivers: Array.from(new Set(ports), ({ node }) => placeOf(node)),
    isTaken: receivers !== undefined,
  };
}
