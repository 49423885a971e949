import { isAlias, isMap, isNode, isScalar, isSeq } from 'yaml';
import type { MessageKind } from '../catalogue.ts';
import { readYaml } from '../yaml-document.ts';

/** A scalar of a scenario that names something of the project. */
export interface Reference {
  /** Offsets of the scalar in the text, quotes included. */
  from: number;
  to: number;
  line: number;
  text: string;
  /**
   * A `report-name` or `scheduled-name` is a message's or a signal's. An `address` is `Sales#1`, `Sales#1/wait`, or
   * for a start event `Sales/start`.
   */
  names: MessageKind | 'report-name' | 'scheduled-name' | 'process' | 'address' | 'element' | 'log';
  /** For an element: the instance or process that it is in, where the scenario says so. */
  instance?: string;
}

/** Throws an `InputError` when the text is not YAML. */
export function referencesIn(file: string, source: string): Reference[] {
  const { root, lineAt, targets } = readYaml(file, source);

  // An anchored step is reached again through each alias of it, so references are kept by offset.
  const references = new Map<string, Reference>();
  const resolved = (node: unknown) => (isAlias(node) ? targets.get(node) : node);
  const pairs = (node: unknown) => [resolved(node)].flatMap((map) => (isMap(map) ? map.items : []));
  const textOf = (node: unknown) => [resolved(node)].find(isScalar)?.source;
  const field = (node: unknown, name: string) => pairs(node).find(({ key }) => textOf(key) === name)?.value;
  const members = (node: unknown): unknown[] => {
    const collection = resolved(node);
    if (isSeq(collection)) return collection.items;
    return isMap(collection) ? collection.items.map(({ value }) => value) : [node];
  };

  function add(names: Reference['names'], nodes: unknown, instance?: string): void {
    for (const node of members(nodes)) {
      const text = textOf(node);
      if (!text || !isNode(node) || !node.range) continue;
      const [from] = node.range;
      const to = from + source.slice(from, node.range[1]).trimEnd().length;
      references.set(`${from} ${names}`, { from, to, line: lineAt(from), text, names, instance });
    }
  }

  const steps = members(field(root, 'steps'));
  const ids = new Set(steps.map((step) => textOf(field(step, 'id'))));

  function addExpectation(expectation: unknown): void {
    for (const { key, value } of pairs(field(expectation, 'instances'))) {
      const instance = textOf(key);
      add('address', key);
      add('element', field(value, 'waiting'), instance);
      for (const visit of pairs(field(value, 'visits'))) add('element', visit.key, instance);
      for (const incident of members(field(value, 'incidents'))) add('element', field(incident, 'element'), instance);
    }
    for (const { key } of pairs(field(expectation, 'messages'))) if (!ids.has(textOf(key))) add('report-name', key);
    for (const message of members(field(expectation, 'messages'))) {
      add('report-name', field(message, 'name'));
      add('address', field(message, 'to'));
    }
  }

  for (const step of [...steps, ...steps.flatMap((one) => members(field(one, 'each')))]) {
    add('log', field(step, 'replay'));
    add('scheduled-name', field(step, 'message'));
    add('scheduled-name', field(step, 'names'));
    add('process', field(step, 'start'));
    add('message', field(step, 'send'));
    add('signal', field(step, 'signal'));
    for (const name of ['to', 'instance']) add('address', field(step, name));
    for (const name of ['complete', 'choose', 'retry'])
      add('element', field(step, name), textOf(field(step, 'instance')));
    add('element', field(step, 'at'), textOf(field(step, 'start')));
    addExpectation(field(step, 'expect'));
  }
  for (const entry of members(field(root, 'schedule'))) {
    for (const name of ['move', 'from']) add('address', field(entry, name));
    for (const name of ['route', 'lose', 'repeat']) add('scheduled-name', field(entry, name));
    // It names a timer by its address, and an arrival or expiry by its message.
    const fired = field(entry, 'fire');
    add('scheduled-name', fired);
    if (textOf(fired)?.includes('/')) add('address', fired);
  }
  return [...references.values()].toSorted((a, b) => a.from - b.from);
}
