import type { IdSource } from '../../bpmn/document/ids.ts';
import type { BpmnElement } from '../../bpmn/element.ts';
import { create, rootsOf } from '../../bpmn/moddle.ts';
import { nameOf } from '../../bpmn/read/events.ts';
import { XSD } from '../../bpmn/xml/tree.ts';
import { type Catalogue, type CorrelationProperty, definitionOf } from '../../project/catalogue.ts';
import { isSame } from '../../project/same.ts';
import type { PropertyType } from '../../values/property-type.ts';
import { readProperty } from '../standard/elements.ts';
import { readMessagePath, writePath } from '../standard/paths.ts';

/** One file that is being exported. */
export interface Exporting {
  catalogue: Catalogue;
  definitions: BpmnElement;
  newId: IdSource;
}

const XSD_TYPES: Record<PropertyType, string> = {
  string: 'string',
  int: 'integer',
  double: 'double',
  decimal: 'decimal',
  boolean: 'boolean',
  time: 'dateTime',
};

/** Adds an element with the mark that tells an import to take it out again. `stands` is what it stands for. */
export function addMarked(
  { newId }: Exporting,
  parent: BpmnElement,
  list: string,
  type: string,
  stands: string,
  properties: Partial<BpmnElement> = {},
): BpmnElement {
  const element = create(parent, type, {
    id: newId(`${type.slice('bpmn:'.length)}_${stands}`),
    exported: stands,
    ...properties,
  });
  (parent.get(list) as BpmnElement[]).push(element);
  return element;
}

/** The file's `correlationProperty`, made or brought up to date, with a path for each of its messages that has an alias. */
export function exportProperty(exporting: Exporting, { id, name, type }: CorrelationProperty): BpmnElement {
  const { catalogue, definitions } = exporting;
  const messages = rootsOf(definitions, 'bpmn:Message');
  const aliasIn = (message: BpmnElement | undefined) =>
    definitionOf(catalogue, 'message', nameOf(message) ?? '').aliases.find(({ property }) => property === id)
      ?.expression;
  const existing = rootsOf(definitions, 'bpmn:CorrelationProperty').find((root) => readProperty(root)?.id === id);
  const element =
    existing ?? addMarked(exporting, definitions, 'rootElements', 'bpmn:CorrelationProperty', id, { name });
  if (!existing || readProperty(existing)?.type !== type) element.set('type', itemFor(exporting, type));

  const retrievals = (element.correlationPropertyRetrievalExpression ?? []).filter(
    ({ messageRef, messagePath }) => !messageRef || !readMessagePath(messagePath) || aliasIn(messageRef),
  );
  element.correlationPropertyRetrievalExpression = retrievals;
  const covered = new Set(retrievals.map(({ messageRef }) => messageRef));
  for (const messageRef of messages.filter((message) => message.id && !covered.has(message) && aliasIn(message))) {
    addMarked(
      exporting,
      element,
      'correlationPropertyRetrievalExpression',
      'bpmn:CorrelationPropertyRetrievalExpression',
      `${id}_${messageRef.id}`,
      { messageRef },
    );
  }
  for (const retrieval of retrievals) {
    const alias = aliasIn(retrieval.messageRef);
    if (alias && !isSame(readMessagePath(retrieval.messagePath), alias))
      retrieval.messagePath = writePath(retrieval, alias);
  }
  return element;
}

function itemFor(exporting: Exporting, type: PropertyType): BpmnElement {
  const { definitions } = exporting;
  const known = rootsOf(definitions, 'bpmn:ItemDefinition').find(({ exported }) => exported === type);
  if (known) return known;
  const item = addMarked(exporting, definitions, 'rootElements', 'bpmn:ItemDefinition', type, {
    structureRef: `xsd:${XSD_TYPES[type]}`,
  });
  if (definitions.$attrs?.['xmlns:xsd'] !== XSD) item.$attrs!['xmlns:xsd'] = XSD;
  return item;
}
