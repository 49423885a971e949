import { foreignExtensionsOf, origins } from '../bpmn/document/origin.ts';
import type { BpmnElement } from '../bpmn/element.ts';
import { create } from '../bpmn/moddle.ts';
import { readForEach } from '../bpmn/read/extensions.ts';
import { replaceExtensions } from '../bpmn/write/extensions.ts';
import { updateDirectly } from '../bpmn/write/update.ts';
import { attributeOf } from '../bpmn/xml/tree.ts';
import { type Expression, feel } from '../expressions/expression.ts';
import { ZEEBE } from './camunda8.ts';
import { FLOWABLE } from './flowable.ts';
import { translateValue } from './foreign-expressions.ts';
import type { Lifting } from './lifting.ts';

const ACTIVITI_HEIRS = [FLOWABLE, 'http://camunda.org/schema/1.0/bpmn', 'http://activiti.org/bpmn'];

/** The list that a multi-instance activity runs over, as Camunda 7 and 8, Flowable and Activiti write it. */
export function liftCollections(lifting: Lifting): void {
  for (const site of lifting.nodes()) {
    const { element } = site;
    const loop = element.loopCharacteristics;
    const collection = loop && !readForEach(element) && !readForEach(loop) && collectionOf(loop);
    if (!collection) continue;
    const { written, list, item = 'item' } = collection;
    if (!list) {
      lifting.notLifted(site, `The collection ${written} is not understood. Write it in FEEL.`);
      continue;
    }
    replaceExtensions(
      element,
      () => false,
      [create(element, 'cs:ForEach', { in: list.text, as: item })],
      updateDirectly,
    );
    lifting.note(site, 'info', 'lifted-loop', `"${element.name || element.id}" runs for each ${item} in ${list.text}`);
    if (foreignExtensionsOf(loop, ZEEBE)[0]?.attributes.get('outputCollection'))
      lifting.notLifted(site, 'Its output collection is not gathered here.');
  }
}

function collectionOf(loop: BpmnElement): { written: string; list?: Expression; item?: string } | undefined {
  const zeebe = foreignExtensionsOf(loop, ZEEBE, 'loopCharacteristics')[0]?.attributes;
  const input = zeebe?.get('inputCollection');
  if (input) return { written: input, list: feel(input.replace(/^\s*=/, '').trim()), item: zeebe?.get('inputElement') };

  const xml = origins.get(loop)?.xml;
  const attribute = (name: string): string | undefined =>
    xml && ACTIVITI_HEIRS.map((uri) => attributeOf(xml, uri, name)).find(Boolean);
  const written = attribute('collection');
  return written ? { written, list: translateValue(written), item: attribute('elementVariable') } : undefined;
}
