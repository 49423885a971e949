import { BPMN } from '../../bpmn/moddle.ts';
import { childrenOf, type XmlElement, xmlElement } from '../../bpmn/xml/tree.ts';
import { feel } from '../../expressions/expression.ts';
import type { MultiInstance } from '../../project/diagram.ts';
import { isThrowing, messagesOf, type PlacedNode } from '../../project/elements.ts';
import { ZEEBE } from '../camunda8.ts';
import { startsInstance } from '../message-uses.ts';
import { hasFeelScript, inputsOf, type Mapping, outputsOf } from './mappings.ts';
import type { Plan } from './plan.ts';
import type { Publication } from './publications.ts';
import { subscriptionOf } from './subscriptions.ts';
import { flowsOf, isChoice } from './unsupported.ts';
import { extension, findExtension, removeExtension, rename, writeFeel, type ZeebeDocument } from './zeebe-document.ts';
import { isVariableName } from './zeebe-feel.ts';

export const PUBLISH_JOB = 'publish-message';
/** Inputs that an earlier export wrote, and that may be out of date. */
const OWN_INPUTS = /^(messageName|correlationKeys?|timeToLive|key_\w+)$/;

/** Adds to one element all that Zeebe needs in order to run it. */
export function writeNode(plan: Plan, document: ZeebeDocument, placed: PlacedNode, publications: Publication[]): void {
  const { node } = placed;
  const xml = document.element(node.id);
  if (xml.local === 'serviceTask' && node.type !== 'serviceTask') rename(xml, node.type);
  const event = document.eventOf(xml);
  const [message] = messagesOf(node);
  const [definition] = node.events;
  if (definition && !event)
    plan.cannot(placed, 'shares its event definition with other events, and Zeebe needs one of its own.');
  if (event && message?.kind === 'message' && !isThrowing(node))
    document.subscribe(event, message.name, subscriptionOf(plan, placed, publications), startsInstance(placed));
  else if (event && node.type !== 'sendTask') document.markThrown(event);
  if (event && definition?.kind === 'conditional' && definition.condition)
    writeFeel(event, 'condition', plan.condition(placed, definition.condition));
  if (definition?.kind === 'timer' && definition.value?.startsWith('=')) plan.source(placed, feel(definition.value));

  writeImplementation(plan, placed, xml);
  // An import made a subprocess's inputs assignments of its start event, and they must not run twice.
  if (node.content && !node.adHoc) removeExtension(xml, 'ioMapping');
  writeMappings(xml, inputsOf(plan, placed, publications), outputsOf(plan, placed));
  if (node.loop?.kind === 'multiInstance')
    writeLoop(plan, placed, node.loop, childrenOf(xml, BPMN, 'multiInstanceLoopCharacteristics')[0]!);
  if (node.adHoc) {
    plan.differs(
      placed,
      'is ad hoc. Zeebe runs only the activities that its activeElementsCollection or a caller names.',
    );
    if (node.adHoc.completionCondition)
      writeFeel(xml, 'completionCondition', plan.condition(placed, node.adHoc.completionCondition));
  }
  if (isChoice(node)) writeChoice(plan, document, placed);
}

/** What a model from Camunda 8 already says about its jobs, decisions and scripts stays. */
function writeImplementation(plan: Plan, placed: PlacedNode, xml: XmlElement): void {
  const { type, id, events, assignments, calledElement, script } = placed.node;
  const publishes = isThrowing(placed.node) && events[0]?.kind === 'message';
  const onlyAssigns =
    assignments.length > 0 &&
    (type === 'task' || type === 'manualTask' || (type === 'scriptTask' && !script?.text.trim()));
  const isSaid = ['taskDefinition', 'calledDecision', 'script'].some((local) => findExtension(xml, local));

  if (type === 'userTask') {
    if (!findExtension(xml, 'formDefinition')) extension(xml, 'userTask');
  } else if (type === 'callActivity' && calledElement) {
    const { attributes } = extension(xml, 'calledElement');
    const propagates = assignments.length === 0 && attributes.get('propagateAllChildVariables') !== 'false';
    attributes.set('processId', calledElement).set('propagateAllChildVariables', String(propagates));
    if (!propagates && assignments.length === 0)
      plan.differs(placed, 'takes no variables back from the called process, as its Zeebe settings say. Here it does.');
  } else if (hasFeelScript(placed) || (onlyAssigns && !isSaid)) {
    // Zeebe only passes through a plain task, without its mappings.
    rename(xml, 'scriptTask');
    const source = (hasFeelScript(placed) && plan.source(placed, feel(script!.text))) || 'null';
    extension(xml, 'script').attributes.set('expression', `=${source}`).set('resultVariable', 'payload');
  } else if (!isSaid && (publishes || type === 'serviceTask' || type === 'scriptTask' || type === 'businessRuleTask')) {
    extension(xml, 'taskDefinition').attributes.set('type', publishes ? PUBLISH_JOB : id);
  }
  const job = findExtension(xml, 'taskDefinition')?.attributes.get('type');
  if (job) plan.jobs.push({ type: job, placed });
}

/** An import made assignments of the file's own outputs, so they come from there. Its own inputs stay. */
function writeMappings(xml: XmlElement, inputs: Mapping[], outputs: Mapping[]): void {
  const written = (local: string, mappings: Mapping[]): XmlElement[] =>
    mappings.flatMap(([target, source]) =>
      source === undefined ? [] : [xmlElement(ZEEBE, `zeebe:${local}`, { source: `=${source}`, target })],
    );
  const targetOf = ({ attributes }: XmlElement): string => attributes.get('target') ?? '';
  const sent = new Set(
    inputs.filter(([target, source]) => source !== undefined && source !== target).map(([target]) => target),
  );
  const kept = childrenOf(findExtension(xml, 'ioMapping'), ZEEBE, 'input').filter(
    (input) => !sent.has(targetOf(input)) && !OWN_INPUTS.test(targetOf(input)),
  );
  const added = written('input', inputs).filter((input) => !kept.some((other) => targetOf(other) === targetOf(input)));
  const children = [...kept, ...added, ...written('output', outputs)];
  if (children.length > 0) extension(xml, 'ioMapping').children = children;
  else removeExtension(xml, 'ioMapping');
}

function writeLoop(
  plan: Plan,
  placed: PlacedNode,
  { forEach, cardinality, completionCondition }: MultiInstance,
  xml: XmlElement,
): void {
  const count = !forEach && cardinality && plan.condition(placed, cardinality);
  // A range counts down as well, so zero needs its own case.
  const list = forEach
    ? plan.source(placed, forEach.in)
    : count && `if (${count}) > 0 then for i in 1..(${count}) return i else []`;
  if (!forEach && !cardinality) plan.cannot(placed, 'is multi-instance, without a list or a number.');
  if (forEach && !isVariableName(forEach.as))
    plan.cannot(placed, `calls each item "${forEach.as}", which is no variable name in Zeebe.`);
  if (list) extension(xml, 'loopCharacteristics').attributes.set('inputCollection', `=${list}`);
  if (list && forEach) extension(xml, 'loopCharacteristics').attributes.set('inputElement', forEach.as);
  if (completionCondition) writeFeel(xml, 'completionCondition', plan.condition(placed, completionCondition));
}

/** Zeebe wants a condition on every flow but the default. */
function writeChoice(plan: Plan, document: ZeebeDocument, placed: PlacedNode): void {
  const { node, container } = placed;
  const flows = flowsOf(container).from.get(node.id) ?? [];
  for (const { id, condition } of flows)
    if (condition) writeFeel(document.element(id), 'conditionExpression', plan.condition(placed, condition));
  const bare = flows.filter(({ condition }) => !condition);
  const blank = bare.filter(({ id }) => id !== node.defaultFlow);
  if (flows.length <= 1 || blank.length === 0) return;

  if (node.type === 'exclusiveGateway' && bare.length === 1 && !node.defaultFlow)
    document.element(node.id).attributes.set('default', blank[0]!.id);
  else if (node.type === 'inclusiveGateway' && bare.length < flows.length && !node.defaultFlow)
    for (const { id } of blank) writeFeel(document.element(id), 'conditionExpression', 'true');
  else
    plan.cannot(
      placed,
      `has flows without a condition (${blank.map(({ id }) => id).join(', ')}), and in Zeebe nobody is asked to choose.`,
    );
}
