import type { BpmnElement } from '../../bpmn/element.ts';
import { is } from '../../bpmn/moddle.ts';
import { eventDefinitionsOf, kindOf, TIMER_PROPERTIES } from '../../bpmn/read/events.ts';
import { writeElement } from '../../bpmn/write-element.ts';
import type { Lifting, Site } from '../lifting.ts';
import { readValue } from './data/references.ts';
import { extensionNamed, featureOf, quoted, said } from './extensions.ts';

/** Says in the standard's words what Oracle means by its start events, timers, errors and gateways. */
export function liftFlow(lifting: Lifting, site: Site): void {
  const { element } = site;
  // Oracle writes this on every start event, and other tools draw it dashed.
  if (is(element, 'bpmn:StartEvent') && !element.$parent?.triggeredByEvent) element.isInterrupting = true;
  if (is(element, 'bpmn:ExclusiveGateway') || is(element, 'bpmn:InclusiveGateway')) {
    const { outgoing = [] } = element;
    const blank = outgoing.filter(({ conditionExpression }) => !conditionExpression?.body?.trim());
    if (outgoing.length > 1 && blank.length === 1) element.default ??= blank[0];
  }
  if (
    featureOf(element, 'isDraft') === 'true' &&
    (is(element, 'bpmn:UserTask') || eventDefinitionsOf(element).length > 0)
  )
    lifting.notLifted(site, `${quoted(element)} is a draft, which Oracle passes over. Here it runs.`);
  const loop = element.loopCharacteristics;
  if (is(loop, 'bpmn:MultiInstanceLoopCharacteristics') && !loop?.loopCardinality?.body?.trim())
    lifting.notLifted(
      site,
      `The collection that ${quoted(element)} runs over is not read. Give it a list or a number.`,
    );

  const [event] = eventDefinitionsOf(element);
  if (event && kindOf(event) === 'timer') liftTimer(lifting, site, event);
  const code = event && kindOf(event) === 'error' && !event.errorRef && said(extensionNamed(event, 'errorRef'), 'name');
  if (code) writeElement(element, { events: [{ kind: 'error', code }] });
}

/** Oracle writes every wait as a cycle, and its value as XPath: `'PT30S'`. */
function liftTimer(lifting: Lifting, site: Site, event: BpmnElement): void {
  const { element } = site;
  const [given, property] = Object.entries(TIMER_PROPERTIES).find(([, name]) => event[name]?.body?.trim()) ?? [];
  const written = property && event[property]!.body!.trim();
  const computed = written && readValue(written);
  if (!computed) {
    const what = written ? `The time ${written}` : 'The schedule';
    return lifting.notLifted(site, `${what} of ${quoted(element)} is not understood. Write it in ISO 8601 or FEEL.`);
  }
  const repeats =
    element.cancelActivity === false ||
    (is(element, 'bpmn:StartEvent') && (!element.isInterrupting || is(element.$parent, 'bpmn:Process')));
  const timer = given === 'date' ? 'date' : given === 'cycle' && repeats ? 'cycle' : 'duration';
  const literal = /^(['"])([^'"]*)\1$/.exec(written)?.[2];
  const value =
    literal === undefined ? `=${computed}` : timer === 'cycle' && literal.startsWith('P') ? `R/${literal}` : literal;
  // The same element under its new name, so that Oracle's extension inside it stays.
  const expression = Object.assign(event[property]!, { body: value, language: undefined });
  event[property] = undefined;
  event[TIMER_PROPERTIES[timer]] = expression;
  lifting.note(site, 'info', 'lifted-timer', `The timer ${written} of ${quoted(element)} is the ${timer} ${value}.`);
}
