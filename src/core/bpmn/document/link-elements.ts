import type { BpmnElement } from '../element.ts';
import { closest, is } from '../moddle.ts';
import { localOf, prefixOf } from '../xml/tree.ts';
import { idsBeside, legalId } from './ids.ts';
import { keepAttribute, keepChild, origins } from './origin.ts';
import type { Reading, Reference } from './read-elements.ts';

export interface Linking {
  /** Elements that were given a new id, with the one that they had. */
  renamed: Map<BpmnElement, string | undefined>;
  unresolved: Reference[];
}

/** A diagram can draw these only by their id. */
const DRAWN = ['Process', 'Collaboration', 'FlowElement', 'Participant', 'MessageFlow', 'Lane', 'Artifact'].map(
  (type) => `bpmn:${type}`,
);

/** Resolves references by the ids as written, and then repairs the ids, so that references follow them. */
export function linkElements({ elements, references }: Reading): Linking {
  const identified = elements.filter(({ id }) => id);
  const byId = Map.groupBy(identified, ({ id }) => id!);
  const resolve = resolver(elements[0]!, byId);
  const unresolved = references.filter((reference) => !link(reference, resolve(reference)));

  const newId = idsBeside(byId.keys());
  const renamed: Linking['renamed'] = new Map();
  for (const element of elements) {
    const { id } = element;
    if (id ? id === legalId(id) && byId.get(id)![0] === element : !needsId(element)) continue;
    element.id = newId(id || localOf(element.$type));
    renamed.set(element, id);
  }

  for (const element of elements) {
    const called = element.calledElement && byId.get(element.calledElement)?.find(isCallable);
    if (called) element.calledElement = called.id;
  }
  listFlowsAtTheirEnds(elements.filter((element) => element.$type === 'bpmn:SequenceFlow'));
  return { renamed, unresolved };
}

const needsId = (element: BpmnElement): boolean => DRAWN.some((type) => is(element, type));
const isCallable = (element: BpmnElement): boolean => is(element, 'bpmn:CallableElement');

function link({ element, property, text, xml }: Reference, target: BpmnElement | undefined): boolean {
  if (target && property.isMany) (element.get(property.name) as BpmnElement[]).push(target);
  else if (target) element.set(property.name, target);
  else if (xml) keepChild(origins.get(element)!, property.name, xml);
  else keepAttribute(origins.get(element)!, property.name, text);
  return target !== undefined;
}

function resolver(
  definitions: BpmnElement,
  byId: Map<string, BpmnElement[]>,
): (reference: Reference) => BpmnElement | undefined {
  const imported = new Set(definitions.imports?.map(({ namespace }) => namespace));
  imported.delete(definitions.targetNamespace);
  imported.delete(undefined);
  const bearers = bearersByScope(byId);
  const timesDrawn = new Map<string, number>();

  return ({ element, property, text }) => {
    const written = text.trim();
    const isElsewhere = written.includes(':') && imported.has(origins.get(element)?.xml.namespaces[prefixOf(written)]);
    const id = [text, written, isElsewhere ? written : localOf(written)].find((candidate) => byId.has(candidate));
    if (id === undefined) return undefined;
    const candidates = byId.get(id)!;
    if (candidates.length === 1) return candidates[0];

    // The shapes of a repeated id belong to its bearers in turn.
    if (property.name === 'bpmnElement') {
      const isPlane = is(element, 'bpmndi:BPMNPlane');
      const [kind, isOfKind] = isPlane ? ['plane', isDiagramRoot] : is(element, 'di:Edge') ? EDGES : SHAPES;
      const drawn = bearers(id, kind, isOfKind).get(definitions) ?? candidates;
      const turn = timesDrawn.get(`${kind} ${id}`) ?? 0;
      timesDrawn.set(`${kind} ${id}`, turn + 1);
      return drawn[turn % drawn.length];
    }
    // Any other reference means the nearest bearer of the right type.
    const fitting = bearers(id, property.type, (candidate) => is(candidate, property.type));
    for (let scope: BpmnElement | undefined = element; scope; scope = scope.$parent) {
      const [nearest] = fitting.get(scope) ?? [];
      if (nearest) return nearest;
    }
    return candidates[0];
  };
}

type Fits = (element: BpmnElement) => boolean;
const isDiagramRoot: Fits = (element) => is(element, 'bpmn:FlowElementsContainer') || is(element, 'bpmn:Collaboration');
const isConnection: Fits = (element) => element.$descriptor.propertiesByName?.targetRef !== undefined;
const EDGES = ['edge', isConnection] as const;
const SHAPES = [
  'shape',
  (element: BpmnElement): boolean =>
    !isConnection(element) && !is(element, 'bpmn:RootElement') && !closest(element, 'bpmndi:BPMNDiagram'),
] as const;

/** For a repeated id: its fitting bearers within each ancestor, found once however often it is referred to. */
function bearersByScope(
  byId: Map<string, BpmnElement[]>,
): (id: string, kind: string, fits: Fits) => Map<BpmnElement, BpmnElement[]> {
  const found = new Map<string, Map<BpmnElement, BpmnElement[]>>();
  return (id, kind, fits) => {
    let scopes = found.get(`${kind} ${id}`);
    if (scopes) return scopes;
    found.set(`${kind} ${id}`, (scopes = new Map()));
    for (const bearer of byId.get(id)!.filter(fits)) {
      for (let scope = bearer.$parent; scope; scope = scope.$parent) {
        if (!scopes.get(scope)?.push(bearer)) scopes.set(scope, [bearer]);
      }
    }
    return scopes;
  };
}

/** `incoming` and `outgoing` are optional in a file, but the modeler and the linter rely on them. */
function listFlowsAtTheirEnds(flows: BpmnElement[]): void {
  for (const [end, list] of [
    ['sourceRef', 'outgoing'],
    ['targetRef', 'incoming'],
  ] as const) {
    for (const [node, attached] of Map.groupBy(flows, (flow) => flow[end])) {
      if (node && is(node, 'bpmn:FlowNode')) node.set(list, [...new Set([...(node[list] ?? []), ...attached])]);
    }
  }
}
