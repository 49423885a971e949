import { origins } from '../../bpmn/document/origin.ts';
import type { BpmnElement } from '../../bpmn/element.ts';
import { closest, rootsOf } from '../../bpmn/moddle.ts';
import { readDiagram } from '../../bpmn/read-diagram.ts';
import { nameOf } from '../../bpmn/read/events.ts';
import { localOf } from '../../bpmn/xml/tree.ts';
import { type Alias, definitionOf } from '../../project/catalogue.ts';
import type { Correlation } from '../../project/diagram.ts';
import { messagesOf, nodesOf } from '../../project/elements.ts';
import { restoreExports } from '../bpmn-export/restore.ts';
import { noteDataKey } from '../data-key.ts';
import { isReceiver, type Lifting, type Site, type SourceDiagram } from '../lifting.ts';
import { keysIn, readProperty } from './elements.ts';
import { readDataPath, readMessagePath } from './paths.ts';

/** What was learnt from the files' declarations, for the elements that use them. */
interface Declarations {
  keys: Set<string>;
  /** Project keys by the id that their element has, for subscriptions. */
  keyIds: Map<BpmnElement | string, string>;
  /** Where a file reads a message otherwise than the catalogue does: its aliases by file and message. */
  ownAliases: Map<string, Alias[]>;
}

/** BPMN's own correlation properties, keys and subscriptions. */
export function liftStandard(lifting: Lifting): void {
  restoreExports(lifting);
  const diagrams = lifting.diagrams.filter(({ exported }) => !exported);
  const declared: Declarations = { keys: new Set(), keyIds: new Map(), ownAliases: new Map() };
  for (const diagram of diagrams) liftProperties(lifting, diagram, declared);
  for (const diagram of diagrams) liftKeys(lifting, diagram, declared);
  if (declared.keys.size === 0) return;

  const placed = nodesOf({ diagrams: diagrams.map(({ file, definitions }) => readDiagram(file, definitions)) });
  const messages = new Map(placed.map(({ file, node }) => [`${file} ${node.id}`, messagesOf(node)]));
  for (const site of lifting.nodes()) {
    const message = messages.get(`${site.file} ${site.element.id}`)?.find(({ kind }) => kind === 'message');
    if (message) correlate(lifting, site, message.name, declared);
  }
}

function liftProperties(lifting: Lifting, { file, definitions }: SourceDiagram, { ownAliases }: Declarations): void {
  for (const element of rootsOf(definitions, 'bpmn:CorrelationProperty')) {
    const property = readProperty(element);
    if (!property) continue;
    lifting.property({ file, element }, property);
    for (const retrieval of element.correlationPropertyRetrievalExpression ?? []) {
      const site = { file, element: retrieval };
      const name = nameOf(retrieval.messageRef ?? messageElsewhere(lifting, retrieval));
      const expression = readMessagePath(retrieval.messagePath);
      if (!name) lifting.notLifted(site, `A path of "${property.name}" belongs to no known message.`);
      else if (!expression) {
        const path = retrieval.messagePath?.body?.trim() ?? '';
        lifting.notLifted(
          site,
          `The path "${path}" of "${property.name}" in "${name}" is not understood. Give the message an alias.`,
        );
      } else if (!lifting.alias(site, { kind: 'message', name }, property.id, expression)) {
        const place = `${file} ${name}`;
        ownAliases.set(place, [...(ownAliases.get(place) ?? []), { property: property.id, expression }]);
        lifting.note(site, 'info', 'lifted-alias', `In this file "${name}" gives ${property.id} as ${expression.text}`);
      }
    }
  }
}

function messageElsewhere({ diagrams }: Lifting, referrer: BpmnElement): BpmnElement | undefined {
  const id = localOf(origins.get(referrer)?.keptAttributes?.get('messageRef') ?? '');
  return diagrams
    .flatMap(({ definitions }) => rootsOf(definitions, 'bpmn:Message'))
    .find((message) => message.id === id);
}

function liftKeys(lifting: Lifting, { file, definitions }: SourceDiagram, { keys, keyIds }: Declarations): void {
  for (const { element, key } of keysIn(definitions)) {
    const site = { file, element };
    for (const id of key.properties) {
      if (!lifting.propertyWithId(id)) lifting.property(site, { id, name: id, type: 'string' });
    }
    const id = lifting.key(site, key);
    keys.add(id);
    keyIds.set(element, id).set(key.id, id);
  }
}

/** The standard lets the first message set a key, which is `join`; a subscription compares with variables instead. */
function correlate(lifting: Lifting, site: Site, message: string, declared: Declarations): void {
  const readable = new Set(definitionOf(lifting.catalogue, 'message', message).aliases.map(({ property }) => property));
  const own = declared.ownAliases.get(`${site.file} ${message}`) ?? [];
  const keys = lifting.catalogue.keys.filter(
    ({ id, properties }) => declared.keys.has(id) && properties.every((property) => readable.has(property)),
  );
  const correlations = keys.map(({ id, name, properties }): Correlation => {
    const aliases = own.filter(({ property }) => properties.includes(property));
    const bindings = isReceiver(site.element) ? bindingsOf(lifting, site, id, properties, declared) : undefined;
    const correlation: Correlation = { key: id, mode: bindings ? 'data' : 'join', aliases, bindings: bindings ?? [] };
    if (bindings) noteDataKey(lifting, site, correlation);
    else
      lifting.note(
        site,
        'info',
        'lifted-correlation',
        `"${site.element.name || site.element.id}" joins the key "${name}".`,
      );
    return correlation;
  });
  lifting.write(site, { correlations });
}

function bindingsOf(
  lifting: Lifting,
  site: Site,
  key: string,
  properties: string[],
  { keyIds }: Declarations,
): Alias[] | undefined {
  const written = (element: BpmnElement, reference: string): string =>
    localOf(origins.get(element)?.keptAttributes?.get(reference) ?? '');
  const subscription = closest(site.element, 'bpmn:Process')?.correlationSubscriptions?.find(
    (candidate) => keyIds.get(candidate.correlationKeyRef ?? written(candidate, 'correlationKeyRef')) === key,
  );
  if (!subscription) return undefined;
  const bindings = properties.flatMap((property) => {
    const binding = subscription.correlationPropertyBinding?.find(
      (candidate) =>
        ([candidate.correlationPropertyRef].flat()[0]?.id ?? written(candidate, 'correlationPropertyRef')) === property,
    );
    const expression = readDataPath(binding?.dataPath);
    if (!expression)
      lifting.notLifted(
        site,
        `The subscription has no data path for ${property} that is understood. Give the element a binding.`,
      );
    return expression ? [{ property, expression }] : [];
  });
  return bindings;
}
