import { foreignExtensionsOf } from '../bpmn/document/origin.ts';
import type { BpmnElement } from '../bpmn/element.ts';
import { is } from '../bpmn/moddle.ts';
import { writeElement } from '../bpmn/write-element.ts';
import { childrenOf } from '../bpmn/xml/tree.ts';
import { type Expression, feel } from '../expressions/expression.ts';
import { namesIn, pathOf } from '../expressions/inspect.ts';
import type { Assignment } from '../project/diagram.ts';
import { feelName, fieldPath } from '../values/field-path.ts';
import { liftDataKey } from './data-key.ts';
import { contextOf, literal } from './foreign-expressions.ts';
import { isReceiver, type Lifting, messageAt, type Site, startsProcess } from './lifting.ts';

export const ZEEBE = 'http://camunda.org/schema/zeebe/1.0';
const PROPERTY = 'correlationKey';

/** Zeebe's subscriptions, variable mappings, FEEL scripts and called processes. */
export function liftCamunda8(lifting: Lifting): void {
  for (const site of lifting.nodes()) {
    liftSubscription(lifting, site);
    liftMappings(lifting, site);
    const called = attributeOf(site.element, 'calledElement', 'processId');
    if (called?.startsWith('='))
      lifting.notLifted(site, `The called process is chosen by the expression ${called}. Name one process.`);
    else if (called && !site.element.calledElement) writeElement(site.element, { calledElement: called });
  }
}

const attributeOf = (element: BpmnElement | undefined, local: string, name: string): string | undefined =>
  foreignExtensionsOf(element, ZEEBE, local)[0]?.attributes.get(name)?.trim();

/** In Zeebe, text without a leading `=` is itself the value. */
const expressionOf = (text: string): Expression => (text.startsWith('=') ? feel(text.slice(1).trim()) : literal(text));

function liftSubscription(lifting: Lifting, site: Site): void {
  const { root, message } = messageAt(site.element) ?? {};
  const key = attributeOf(root, 'subscription', PROPERTY);
  // Zeebe evaluates no key at a start event: there is no instance to evaluate it in.
  if (!message || !key || !isReceiver(site.element) || startsProcess(site.element)) return;
  lifting.property(site, { id: PROPERTY, name: PROPERTY, type: 'string' });
  // Before FEEL, the key was a variable's name or a JSONPath.
  const binding = withInputs(site.element, feel(key.replace(/^(=|\$\.)/, '').trim()));
  liftDataKey(lifting, site, message, [{ property: PROPERTY, alias: feel('headers.correlationKey'), binding }]);
}

function mappingsOf(element: BpmnElement, direction: 'input' | 'output'): Assignment[] {
  return foreignExtensionsOf(element, ZEEBE, 'ioMapping')
    .flatMap((mapping) => childrenOf(mapping, ZEEBE, direction))
    .flatMap(({ attributes }) => {
      const variable = attributes.get('target')?.trim();
      return variable ? [{ variable, expression: expressionOf(attributes.get('source')?.trim() ?? '=null') }] : [];
    });
}

function liftMappings(lifting: Lifting, site: Site): void {
  const { element } = site;
  const [script, result] = ['expression', 'resultVariable'].map((name) => attributeOf(element, 'script', name));
  const computed =
    script && result ? [{ variable: result, expression: withInputs(element, expressionOf(script)) }] : [];
  const hasPayload = (isReceiver(element) && messageAt(element)) || is(element, 'bpmn:ServiceTask');
  const outputs = mappingsOf(element, 'output').map(({ variable, expression }) => {
    const inScope = hasPayload ? withPayload(expression) : expression;
    return { variable, expression: withInputs(element, inScope) };
  });
  assign(lifting, site, [...computed, ...outputs].map(toWholeVariable));

  const inputs = mappingsOf(element, 'input');
  const starts = element.flowElements?.filter((node) => is(node, 'bpmn:StartEvent')) ?? [];
  // A subprocess's inputs are its own variables from its start on.
  for (const start of starts)
    assign(
      lifting,
      { ...site, element: start },
      inputs.map((input) => ({ ...toWholeVariable(input), local: true })),
    );
  if (inputs.length > 0 && starts.length === 0) {
    const names = inputs.map(({ variable }) => variable).join(', ');
    lifting.note(
      site,
      'info',
      'not-lifted',
      `The inputs ${names} are kept for Zeebe; here only the element's own mappings see them.`,
    );
  }
}

function assign(lifting: Lifting, site: Site, assignments: Assignment[]): void {
  if (assignments.length === 0) return;
  lifting.write(site, { assignments: [...lifting.read(site).assignments, ...assignments] });
  lifting.note(
    site,
    'info',
    'lifted-assignment',
    `"${site.element.name || site.element.id}" sets ${assignments.map(({ variable }) => variable).join(', ')}.`,
  );
}

/** Zeebe puts a message's fields in front of the variables; here they are under `payload`. */
function withPayload(expression: Expression): Expression {
  const choose = (name: string, steps = [name]): string =>
    `if ${fieldPath('payload', name)} != null then ${steps.reduce(fieldPath, 'payload')} else ${steps.map(feelName).join('.')}`;
  const steps = /^[\w.]+$/.test(expression.text) ? pathOf(expression) : undefined;
  if (steps) return feel(choose(steps[0]!, steps));
  return within(
    namesIn(expression).map((name) => [name, choose(name)]),
    expression,
  );
}

function withInputs(element: BpmnElement, expression: Expression): Expression {
  const names = namesIn(expression);
  const inputs = is(element, 'bpmn:SubProcess')
    ? []
    : mappingsOf(element, 'input').filter(({ variable }) => names.includes(variable));
  return within(
    inputs.map((input) => [input.variable, input.expression.text]),
    expression,
  );
}

const within = (entries: [string, string][], expression: Expression): Expression =>
  entries.length === 0 ? expression : feel(`${contextOf([...entries, ['_result', expression.text]])}._result`);

/** `order.id` as a target changes one field of `order` and keeps the others. */
function toWholeVariable({ variable, expression }: Assignment): Assignment {
  const steps = variable.split('.');
  let { text } = expression;
  for (let depth = steps.length - 1; depth > 0; depth--) {
    const outer = steps.slice(0, depth).map(feelName).join('.');
    text = `context put(if ${outer} = null then {} else ${outer}, ${JSON.stringify(steps[depth])}, ${text})`;
  }
  return { variable: steps[0]!, expression: feel(text) };
}
