import { foreignExtensionsOf } from '../bpmn/document/origin.ts';
import type { BpmnElement } from '../bpmn/element.ts';
import { closest } from '../bpmn/moddle.ts';
import { writeElement } from '../bpmn/write-element.ts';
import { addRoots, updateDirectly } from '../bpmn/write/update.ts';
import { textOf } from '../bpmn/xml/tree.ts';
import { feel } from '../expressions/expression.ts';
import { fieldPath } from '../values/field-path.ts';
import { type Comparison, liftDataKey } from './data-key.ts';
import { contextOf, translateJuel } from './foreign-expressions.ts';
import { isReceiver, type Lifting, messageAt, type Site } from './lifting.ts';
import { propertyTypeOf } from './property-types.ts';

export const FLOWABLE = 'http://flowable.org/bpmn';

/** Flowable's event registry: an event type is a message, and its correlation parameters are a `data` key. */
export function liftFlowable(lifting: Lifting): void {
  const sites = lifting.nodes().filter((site) => eventTypeOf(site));
  const unnamed = sites.filter(
    ({ element }) => isReceiver(element) && !messageAt(element) && !hasOtherTrigger(element),
  );
  for (const [definitions, own] of Map.groupBy(unnamed, ({ element }) => closest(element, 'bpmn:Definitions')!)) {
    addRoots(definitions, 'message', own.map(eventTypeOf), updateDirectly);
  }
  for (const site of sites) (isReceiver(site.element) ? liftReceiver : liftSender)(lifting, site, eventTypeOf(site));
}

const eventTypeOf = (site: Site): string => textIn(site, 'eventType') ?? '';

const hasOtherTrigger = ({ eventDefinitions = [] }: BpmnElement): boolean =>
  eventDefinitions.some(({ $type }) => $type !== 'bpmn:MessageEventDefinition');

const textIn = ({ element }: Site, local: string): string | undefined =>
  foreignExtensionsOf(element, FLOWABLE, local).map((found) => textOf(found).trim())[0];

const parametersOf = ({ element }: Site, local: string): Map<string, string>[] =>
  foreignExtensionsOf(element, FLOWABLE, local).map(({ attributes }) => attributes);

function liftReceiver(lifting: Lifting, site: Site, eventType: string): void {
  const { element } = site;
  if (hasOtherTrigger(element)) {
    return lifting.notLifted(
      site,
      `The event type "${eventType}" stands beside another trigger, which is the one that is used.`,
    );
  }
  const message = messageAt(element)?.message ?? { kind: 'message', name: eventType };
  writeElement(element, { events: [message] });
  lifting.note(site, 'info', 'lifted-message', `"${element.name || element.id}" receives "${message.name}".`);

  const comparisons = parametersOf(site, 'eventCorrelationParameter').flatMap((parameter): Comparison[] => {
    const [property, value = '', type] = ['name', 'value', 'type'].map((name) => parameter.get(name));
    if (!property) return [];
    if (type || !lifting.propertyWithId(property)) {
      lifting.property(site, { id: property, name: property, type: propertyTypeOf(type) });
    }
    const binding = translateJuel(value);
    if (!binding)
      lifting.notLifted(
        site,
        `The value ${value} for ${property} is not understood. Until it is in FEEL, nothing matches.`,
      );
    return [{ property, alias: feel(fieldPath('payload', property)), binding: binding ?? feel('null') }];
  });
  if (comparisons.length > 0) liftDataKey(lifting, site, message, comparisons);
  liftOutParameters(lifting, site);
}

function liftOutParameters(lifting: Lifting, site: Site): void {
  const assignments = parametersOf(site, 'eventOutParameter').flatMap((parameter) => {
    const [source, variable] = [parameter.get('source'), parameter.get('target')];
    if (source && variable) return [{ variable, expression: feel(fieldPath('payload', source)) }];
    lifting.notLifted(site, `The out parameter ${variable ?? source ?? ''} has no plain source and target.`);
    return [];
  });
  lifting.write(site, { assignments });
}

/** A send-event task is a service task, which has no message of its own here. */
function liftSender(lifting: Lifting, site: Site, eventType: string): void {
  const fields = parametersOf(site, 'eventInParameter').flatMap((parameter): [string, string][] => {
    const source = parameter.get('sourceExpression') ?? parameter.get('source') ?? '';
    const [target, value] = [parameter.get('target'), translateJuel(source)];
    if (target && value) return [[target, value.text]];
    lifting.notLifted(site, `The in parameter ${source} is not understood.`);
    return [];
  });
  if (fields.length > 0) lifting.write(site, { payload: { expression: feel(contextOf(fields)) } });
  const trigger = textIn(site, 'triggerEventType');
  const advice = trigger
    ? `send "${eventType}" and wait for "${trigger}", replace it by a send and a receive task`
    : `send "${eventType}", make it a send task`;
  lifting.notLifted(site, `This send-event task runs as a service task. To ${advice}.`);
}
