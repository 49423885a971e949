import { type IdSource, idsFor } from '../bpmn/document/ids.ts';
import { foreignExtensionsOf, origins } from '../bpmn/document/origin.ts';
import type { BpmnElement } from '../bpmn/element.ts';
import { closest } from '../bpmn/moddle.ts';
import { writeElement } from '../bpmn/write-element.ts';
import { addRoots, updateDirectly } from '../bpmn/write/update.ts';
import { attributeOf, textOf } from '../bpmn/xml/tree.ts';
import { feel } from '../expressions/expression.ts';
import { fieldPath } from '../values/field-path.ts';
import { type Comparison, liftDataKey } from './data-key.ts';
import { contextOf, translateJuel } from './foreign-expressions.ts';
import { insertThrowEvent } from './insert-event.ts';
import { isReceiver, type Lifting, messageAt, type Site } from './lifting.ts';
import { propertyTypeOf } from './property-types.ts';

export const FLOWABLE = 'http://flowable.org/bpmn';

/** Flowable's event registry: an event type is a message, and its correlation parameters are a `data` key. */
export function liftFlowable(lifting: Lifting): void {
  const sites = lifting.nodes().filter((site) => eventTypeOf(site));
  for (const [definitions, own] of Map.groupBy(sites, ({ element }) => closest(element, 'bpmn:Definitions')!)) {
    const unnamed = own.filter(
      ({ element }) =>
        (isReceiver(element) || isSendEvent(element)) && !messageAt(element) && !hasOtherTrigger(element),
    );
    const names = unnamed.flatMap((site) => [eventTypeOf(site), triggerOf(site) ?? eventTypeOf(site)]);
    addRoots(definitions, 'message', names, updateDirectly);
    const newId = idsFor(definitions);
    for (const site of own) {
      if (isSendEvent(site.element)) liftSendEvent(lifting, site, newId);
      else if (isReceiver(site.element)) liftReceiver(lifting, site, eventTypeOf(site), 'eventCorrelationParameter');
      else
        lifting.notLifted(
          site,
          `The event type "${eventTypeOf(site)}" is used only by receivers and send-event tasks.`,
        );
    }
  }
}

function flowableAttribute(element: BpmnElement, name: string): string | undefined {
  const xml = origins.get(element)?.xml;
  return xml && attributeOf(xml, FLOWABLE, name)?.trim();
}

const isSendEvent = (element: BpmnElement): boolean =>
  element.$type === 'bpmn:ServiceTask' && flowableAttribute(element, 'type') === 'send-event';

/** What a send-event task waits for. Without a type of its own, the trigger has that of the event. */
const triggerOf = (site: Site): string | undefined =>
  flowableAttribute(site.element, 'triggerable') === 'true'
    ? textIn(site, 'triggerEventType') || eventTypeOf(site)
    : undefined;

const eventTypeOf = (site: Site): string => textIn(site, 'eventType') ?? '';

const hasOtherTrigger = ({ eventDefinitions = [] }: BpmnElement): boolean =>
  eventDefinitions.some(({ $type }) => $type !== 'bpmn:MessageEventDefinition');

const textIn = ({ element }: Site, local: string): string | undefined =>
  foreignExtensionsOf(element, FLOWABLE, local).map((found) => textOf(found).trim())[0];

const parametersOf = ({ element }: Site, local: string): Map<string, string>[] =>
  foreignExtensionsOf(element, FLOWABLE, local).map(({ attributes }) => attributes);

function liftReceiver(lifting: Lifting, site: Site, eventType: string, parameterTag: string): void {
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

  const comparisons = parametersOf(site, parameterTag).flatMap((parameter): Comparison[] => {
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

/** A send-event task sends its event. A triggerable one then waits, and as no task does both, an event before it sends. */
function liftSendEvent(lifting: Lifting, site: Site, newId: IdSource): void {
  const { element } = site;
  const [sent, awaited] = [eventTypeOf(site), triggerOf(site)];
  const wasLifted = element.runsAs !== undefined;
  updateDirectly(element, { runsAs: awaited ? 'receiveTask' : 'sendTask' });
  if (awaited) liftReceiver(lifting, site, awaited, 'triggerEventCorrelationParameter');
  // A file that was saved here has its sender, and lacks only the catalogue.
  if (wasLifted) return;

  if (!awaited) liftSender(lifting, site, site);
  else if (awaited === sent) {
    lifting.notLifted(site, `It waits for "${sent}" but does not send it, because here it would answer itself.`);
  } else if (element.loopCharacteristics || !element.incoming?.length) {
    lifting.notLifted(site, `It waits for "${awaited}" but does not send "${sent}". Add a send task for that.`);
  } else {
    const sender = { ...site, element: insertThrowEvent(element, 'Send', newId) };
    liftSender(lifting, site, sender);
    const text = `The event "${sender.element.id}" was added before "${element.name || element.id}" to send "${sent}".`;
    lifting.note(site, 'info', 'repaired-send', text);
  }
}

function liftSender(lifting: Lifting, task: Site, sender: Site): void {
  const name = eventTypeOf(task);
  const fields = parametersOf(task, 'eventInParameter').flatMap((parameter): [string, string][] => {
    const source = parameter.get('sourceExpression') ?? parameter.get('source') ?? '';
    const [target, value] = [parameter.get('target'), translateJuel(source)];
    if (target && value) return [[target, value.text]];
    lifting.notLifted(task, `The in parameter ${source} is not understood.`);
    return [];
  });
  writeElement(sender.element, { events: [{ kind: 'message', name }] });
  lifting.write(sender, { payload: { expression: feel(contextOf(fields)) } });
  lifting.note(task, 'info', 'lifted-message', `"${sender.element.name || sender.element.id}" sends "${name}".`);
}
