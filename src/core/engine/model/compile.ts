import { cachedBy } from '../../cached-by.ts';
import { InputError } from '../../input-error.ts';
import type { Container, Diagram, FlowNode, Process } from '../../project/diagram.ts';
import { hasEvent, isPlainStart, labelOf, nodesOfProcess } from '../../project/elements.ts';
import { formatCount } from '../../wording.ts';
import { behaviorOf } from '../behaviors/catalogue.ts';
import { loop } from '../behaviors/loop.ts';
import { multiInstance } from '../behaviors/multi-instance.ts';
import { conditionOf, formulaOf } from './formula.ts';
import type { Body, CompiledProcess, Node } from './node.ts';

const MOST_ELEMENTS = 100_000;

export const compileDiagram: (diagram: Diagram) => CompiledProcess[] = cachedBy((diagram: Diagram) =>
  diagram.processes.map((process) => compileProcess(diagram, process)),
);

function compileProcess(diagram: Diagram, source: Process): CompiledProcess {
  const elements = [...nodesOfProcess(diagram.file, source)].map(({ node }) => node);
  const watched = elements.flatMap(watchedTextsOf);
  const hasJoinKeys = elements.some(({ correlations }) => correlations.some(({ mode }) => mode === 'join'));
  const process: CompiledProcess = {
    id: source.id,
    file: diagram.file,
    source,
    body: emptyBody(source),
    nodes: [],
    flows: [],
    watches: mentionedIn(watched),
    hasWatchers: watched.length > 0,
    hasLateKeys: hasJoinKeys || elements.some(mayBeDormant),
    hasJoinKeys,
  };
  const flowsBySender = Map.groupBy(diagram.messageFlows, (flow) => flow.source.element);

  function addNode(element: FlowNode, parent: Node | undefined, behavior = behaviorOf(element)): Node {
    const receivers = flowsBySender.get(element.id)?.flatMap(({ target }) => target.process ?? []);
    const looping = behavior === loop || behavior === multiInstance;
    const node: Node = {
      id: element.id,
      label: labelOf(element),
      index: process.nodes.length,
      element,
      process,
      parent,
      behavior,
      incoming: [],
      outgoing: [],
      boundaries: [],
      assignments: (looping ? [] : element.assignments).map(({ variable, expression, local = false }) => ({
        variable,
        formula: formulaOf(expression),
        local,
      })),
      addressed: receivers && [...new Set(receivers)].sort(),
      body: undefined,
      iteration: undefined,
      counterpart: undefined,
      unconditional: true,
    };
    process.nodes.push(node);
    if (looping) node.iteration = addNode(element, parent);
    else if (element.content) node.body = fill(emptyBody(element.content), element.content, node);
    return node;
  }

  function fill(body: Body, container: Container, parent?: Node): Body {
    const nodes = container.nodes.map((element) =>
      element.loop && !element.triggeredByEvent
        ? addNode(element, parent, element.loop.kind === 'standard' ? loop : multiInstance)
        : addNode(element, parent),
    );
    connect(nodes, container);
    for (const node of nodes) placeIn(body, node);
    return body;
  }

  fill(process.body, source);
  if (Math.max(process.nodes.length, process.flows.length) > MOST_ELEMENTS) {
    const reason = `${source.id} has more than ${formatCount(MOST_ELEMENTS)} elements or flows, and cannot be run`;
    throw new InputError(reason, { file: diagram.file });
  }
  return process;
}

const emptyBody = ({ variables }: Container): Body => ({ starts: [], openings: [], eventStarts: [], variables });

function connect(nodes: Node[], container: Container): void {
  const byId = new Map<string | undefined, Node>(nodes.map((node) => [node.id, node]));
  for (const element of container.flows) {
    const source = byId.get(element.source);
    const target = byId.get(element.target);
    if (!source || !target) continue;
    const isDefault = source.element.defaultFlow === element.id;
    const written = !isDefault && Boolean(element.condition?.text.trim());
    const condition = written ? conditionOf(element.condition) : undefined;
    const { flows } = source.process;
    const flow = {
      id: element.id,
      index: flows.length,
      element,
      source,
      target,
      isDefault,
      condition,
      unreadable: written && !condition,
    };
    flows.push(flow);
    source.outgoing.push(flow);
    target.incoming.push(flow);
    if (written) source.unconditional = false;
  }

  const linkName = ({ element }: Node): string | undefined => element.events.find((e) => e.kind === 'link')?.name;
  const catches = nodes.filter(
    (node) => node.element.type === 'intermediateCatchEvent' && hasEvent(node.element, 'link'),
  );
  const links = new Map(catches.map((node) => [linkName(node), node]));
  for (const node of nodes) {
    const { attachedTo, compensationHandler, type } = node.element;
    const host = byId.get(attachedTo);
    if (host && hasEvent(node.element, 'compensate')) host.counterpart = byId.get(compensationHandler);
    else host?.boundaries.push(node);
    if (type === 'intermediateThrowEvent' && hasEvent(node.element, 'link'))
      node.counterpart = links.get(linkName(node));
  }
}

/** Oracle draws a none start event before the receiver that instantiates, where the standard has nothing. */
const isInstantiating = ({ element, parent, incoming }: Node): boolean =>
  element.instantiate === true && !parent && incoming.every(({ source }) => isPlainStart(source.element));

function placeIn(body: Body, node: Node): void {
  const { type, triggeredByEvent, forCompensation } = node.element;
  const instantiates = isInstantiating(node);
  if (
    isPlainStart(node.element) &&
    node.outgoing.length &&
    node.outgoing.every(({ target }) => isInstantiating(target))
  )
    return;
  if (triggeredByEvent) body.eventStarts.push(...(node.body?.starts ?? []));
  else if (type === 'startEvent' || (instantiates && type === 'receiveTask')) body.starts.push(node);
  else if (instantiates) body.starts.push(...node.outgoing.map((flow) => flow.target));
  else if (!node.incoming.length && type !== 'boundaryEvent' && !forCompensation && !hasEvent(node.element, 'link')) {
    body.openings.push(node);
  }
}

function watchedTextsOf({ correlations, events }: FlowNode): string[] {
  return [
    ...correlations.flatMap(({ bindings }) => bindings.map(({ expression }) => expression.text)),
    ...events.flatMap((event) => (event.kind === 'conditional' ? (event.condition?.text ?? []) : [])),
  ];
}

/** By text, because a FEEL name may hold spaces and dashes. A false yes costs only time. */
function mentionedIn(texts: string[]): (variable: string) => boolean {
  const text = texts.join('\n');
  const answers = new Map<string, boolean>();
  const search = (variable: string): boolean => new RegExp(`(?<!\\w)${RegExp.escape(variable)}(?!\\w)`).test(text);
  return (variable) => answers.getOrInsertComputed(variable, search);
}

const mayBeDormant = ({ type, correlations }: FlowNode): boolean =>
  (type === 'boundaryEvent' || type === 'startEvent') && correlations.some(({ mode }) => mode === 'match');
