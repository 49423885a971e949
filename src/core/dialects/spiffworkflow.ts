import { foreignExtensionsOf, namespacesAt } from '../bpmn/document/origin.ts';
import { eventDefinitionsOf } from '../bpmn/read/events.ts';
import { childrenOf, textOf, type XmlElement } from '../bpmn/xml/tree.ts';
import { feel } from '../expressions/expression.ts';
import { definitionOf } from '../project/catalogue.ts';
import type { MessageRef } from '../project/elements.ts';
import { fieldPath } from '../values/field-path.ts';
import { type Comparison, liftDataKey } from './data-key.ts';
import { linkEmptyPools } from './empty-pools.ts';
import { translateValue } from './foreign-expressions.ts';
import { isReceiver, type Lifting, messageAt, type Site } from './lifting.ts';

const SPIFF = 'http://spiffworkflow.org/bpmn/schema/1.0/core';

/** What SpiffWorkflow adds to the standard elements: payloads, message variables and comparisons with variables. */
export function liftSpiffWorkflow(lifting: Lifting): void {
  const own = lifting.diagrams.filter(
    ({ definitions, exported }) => !exported && Object.values(namespacesAt(definitions)).includes(SPIFF),
  );
  if (own.length > 0) linkEmptyPools(lifting, own);
  for (const site of lifting.nodes()) {
    const { root, message } = messageAt(site.element) ?? {};
    // Its editor has put these on the node, on the event definition and on the message.
    const holders = [...new Set([site.element, ...eventDefinitionsOf(site.element), root])];
    const all = (local: string): XmlElement[] => holders.flatMap((holder) => foreignExtensionsOf(holder, SPIFF, local));
    const first = (local: string): string | undefined =>
      all(local)
        .map((found) => textOf(found).trim())
        .find(Boolean);

    if (first('preScript') ?? first('postScript'))
      lifting.notLifted(site, 'Its Python script is not run. Add assignments for what it sets.');
    if (!message) continue;
    if (isReceiver(site.element)) {
      const variable = first('messageVariable');
      if (variable) lifting.write(site, { assignments: [{ variable, expression: feel('payload') }] });
      liftComparisons(lifting, site, message, all('processVariableCorrelation'));
    } else liftPayload(lifting, site, first('messagePayload'));
  }
}

function liftPayload(lifting: Lifting, site: Site, python: string | undefined): void {
  if (!python) return;
  const expression = translateValue(python);
  if (expression) lifting.write(site, { payload: { expression } });
  else lifting.notLifted(site, `The payload ${python} is not understood. Write it in FEEL.`);
}

function liftComparisons(lifting: Lifting, site: Site, message: MessageRef, elements: XmlElement[]): void {
  const { aliases } = definitionOf(lifting.catalogue, 'message', message.name);
  const comparisons = elements.flatMap((element): Comparison[] => {
    const [property = '', python = ''] = ['propertyId', 'expression'].map((local) =>
      childrenOf(element, SPIFF, local).map(textOf).join('').trim(),
    );
    if (!property) return [];
    if (!lifting.propertyWithId(property)) lifting.property(site, { id: property, name: property, type: 'string' });
    const binding = translateValue(python);
    if (!binding)
      lifting.notLifted(
        site,
        `The expression "${python}" for ${property} is not understood. Until it is in FEEL, nothing matches.`,
      );
    const hasAlias = aliases.some((alias) => alias.property === property);
    if (!hasAlias)
      lifting.notLifted(
        site,
        `The file does not say where "${message.name}" has ${property}. Check the alias that was made of its name.`,
      );
    return [
      {
        property,
        alias: hasAlias ? undefined : feel(fieldPath('payload', property)),
        binding: binding ?? feel('null'),
      },
    ];
  });
  if (comparisons.length > 0) liftDataKey(lifting, site, message, comparisons);
}
