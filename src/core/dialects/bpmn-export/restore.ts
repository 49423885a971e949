import type { BpmnElement } from '../../bpmn/element.ts';
import { allWithin, extensionsOf, rootsOf, valueOf } from '../../bpmn/moddle.ts';
import { nameOf } from '../../bpmn/read/events.ts';
import { parseCatalogue } from '../../project/catalogue-file.ts';
import { definitionOf } from '../../project/catalogue.ts';
import { mergeCatalogues } from '../../project/merge-catalogues.ts';
import { withMessageAlias } from '../../project/refactor/definitions.ts';
import { isSame } from '../../project/same.ts';
import { hasProperties, type Lifting, type SourceDiagram } from '../lifting.ts';
import { keysIn, readProperty } from '../standard/elements.ts';
import { isWrittenAs, readMessagePath } from '../standard/paths.ts';

/** Undoes `exportBpmn`: takes the catalogue that the files carry, and removes the elements that were made from it. */
export function restoreExports(lifting: Lifting): void {
  const seen = new Set<string>();
  for (const diagram of lifting.diagrams) {
    const text = diagram.definitions.rootElements?.flatMap((root) => extensionsOf(root, 'cs:Catalogue'))[0]?.text;
    diagram.exported = text !== undefined;
    if (text === undefined || seen.has(text)) continue;
    const carried = parseCatalogue(text, `${diagram.file} (cs:catalogue)`);
    const { catalogue, clashes } = mergeCatalogues(lifting.catalogue, carried, () => 'keep');
    lifting.catalogue = seen.size === 0 ? carried : catalogue;
    for (const { kind, name } of clashes)
      lifting.notLifted(diagram.file, `The ${kind} "${name}" differs from that of an earlier file, which is kept.`);
    seen.add(text);
  }

  const asExported = lifting.catalogue;
  for (const diagram of lifting.diagrams.filter(({ exported }) => exported)) {
    takeEditsMadeElsewhere(lifting, asExported, diagram);
    removeWhere(diagram.definitions, ({ exported }) => exported !== undefined);
  }
}

/** Another tool changes only the standard elements, and its changes count. */
function takeEditsMadeElsewhere(
  lifting: Lifting,
  asExported: Lifting['catalogue'],
  { file, definitions }: SourceDiagram,
): void {
  const note = (element: BpmnElement, what: string): void =>
    lifting.note(
      { file, element },
      'info',
      'lifted-edit',
      `${what} was changed after the export; the change is taken over.`,
    );
  const withItem = <Item extends { id: string }>(items: Item[], item: Item): Item[] =>
    items.some(({ id }) => id === item.id)
      ? items.map((other) => (other.id === item.id ? { ...other, ...item } : other))
      : [...items, item];

  for (const element of rootsOf(definitions, 'bpmn:CorrelationProperty')) {
    const property = readProperty(element);
    if (!property) continue;
    if (asExported.properties.find(({ id }) => id === property.id)?.type !== property.type) {
      lifting.catalogue = { ...lifting.catalogue, properties: withItem(lifting.catalogue.properties, property) };
      note(element, `The property "${property.name}"`);
    }
    for (const { messageRef, messagePath } of element.correlationPropertyRetrievalExpression ?? []) {
      const [name, expression] = [nameOf(messageRef), readMessagePath(messagePath)];
      if (!name || !expression) continue;
      const before = definitionOf(asExported, 'message', name).aliases.find(
        (alias) => alias.property === property.id,
      )?.expression;
      if (before && (isWrittenAs(messagePath, before) || isSame(before, expression))) continue;
      lifting.catalogue = withMessageAlias(lifting.catalogue, { kind: 'message', name }, property.id, expression);
      note(element, `The path of "${property.name}" in "${name}"`);
    }
  }
  for (const { element, key } of keysIn(definitions)) {
    if (
      element === definitions ||
      asExported.keys.some((known) => known.name === key.name && hasProperties(known, key.properties))
    )
      continue;
    lifting.catalogue = { ...lifting.catalogue, keys: withItem(lifting.catalogue.keys, key) };
    note(element, `The key "${key.name}"`);
  }
}

/** Takes elements out of the file, together with the references to them. */
export function removeWhere(definitions: BpmnElement, isRemoved: (element: BpmnElement) => boolean): void {
  for (const element of allWithin(definitions)) {
    for (const { name, isVirtual } of element.$descriptor.properties ?? []) {
      const value = isVirtual ? undefined : valueOf(element, name);
      if (Array.isArray(value))
        element.set(
          name,
          (value as BpmnElement[]).filter((item) => !isRemoved(item)),
        );
      else if (typeof value === 'object' && value && isRemoved(value as BpmnElement)) element.set(name, undefined);
    }
  }
}
