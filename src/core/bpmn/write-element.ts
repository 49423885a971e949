import { InputError } from '../input-error.ts';
import type { FlowNode } from '../project/diagram.ts';
import type { ElementChanges, ProjectEdit } from '../project/edit.ts';
import { legalId } from './document/ids.ts';
import type { BpmnElement } from './element.ts';
import { allWithin, closest, create, is } from './moddle.ts';
import { writeEvents } from './write/events.ts';
import { expressionFor } from './write/expressions.ts';
import { replaceExtensions, writeExtensions } from './write/extensions.ts';
import { onlyChanges, rootsNamed, type Update, updateDirectly } from './write/update.ts';

export type { Update };
export type Rename = NonNullable<ProjectEdit['renames']>[number];

/** The inverse of `readDiagram` for one element. Every change to the tree goes through `update`. */
export function writeElement(element: BpmnElement, changes: ElementChanges, apply: Update = updateDirectly): void {
  const update = onlyChanges(apply);
  const write = <Field extends keyof ElementChanges>(
    field: Field,
    properties: (value: ElementChanges[Field]) => Partial<BpmnElement>,
  ): void => {
    if (field in changes) update(element, properties(changes[field]));
  };

  if (changes.id !== undefined && changes.id !== element.id) update(element, { id: freeId(element, changes.id) });
  write('name', (name) => ({ name: name || undefined }));
  write('documentation', (text) => ({ documentation: documentationFor(element, text, update) }));
  write('condition', (value) => ({
    conditionExpression: expressionFor(element, element.conditionExpression, value, update),
  }));
  write('activationCondition', (value) => ({
    activationCondition: expressionFor(element, element.activationCondition, value, update),
  }));
  write('loop', (loop) => ({ loopCharacteristics: loopFor(element, loop, update) }));
  write('defaultFlow', (id) => ({ default: element.$parent?.flowElements?.find((flow) => flow.id === id) }));
  write('triggeredByEvent', (triggeredByEvent) => ({ triggeredByEvent }));
  write('nonInterrupting', (value) => ({ cancelActivity: !value, isInterrupting: !value }));
  write('parallel', (value) => ({ parallelMultiple: value, eventGatewayType: value ? 'Parallel' : undefined }));
  write('instantiate', (instantiate) => ({ instantiate }));
  write('forCompensation', (isForCompensation) => ({ isForCompensation }));
  write('calledElement', (id) => ({ calledElement: id || undefined }));
  write('script', (script) => ({ script: script?.text || undefined, scriptFormat: script?.format }));
  write('startQuantity', (startQuantity) => ({ startQuantity }));
  write('completionQuantity', (completionQuantity) => ({ completionQuantity }));
  write('adHoc', (adHoc) => ({
    ordering: adHoc?.sequential ? 'Sequential' : element.ordering && 'Parallel',
    completionCondition: expressionFor(element, element.completionCondition, adHoc?.completionCondition, update),
    cancelRemainingInstances: adHoc?.cancelRemaining,
  }));
  if ('events' in changes) writeEvents(element, changes.events ?? [], update);
  writeExtensions(element, changes, update);
}

/** Renames a message or signal, or removes it with the references to it. Says whether the file had it. */
export function writeRename(
  definitions: BpmnElement,
  { kind, from, to }: Rename,
  update: Update = updateDirectly,
): boolean {
  const roots = rootsNamed(definitions, kind, from);
  if (roots.length === 0) return false;
  if (to !== undefined) {
    for (const root of roots) update(root, { name: to });
    return true;
  }
  for (const element of allWithin(definitions)) {
    for (const reference of ['messageRef', 'signalRef', 'inMessageRef', 'outMessageRef'] as const) {
      if (roots.includes(element[reference]!)) update(element, { [reference]: undefined });
    }
  }
  update(definitions, { rootElements: definitions.rootElements?.filter((root) => !roots.includes(root)) });
  return true;
}

/** Finds elements by id, for as long as no id changes. */
export function elementFinder(file: string, definitions: BpmnElement): (id: string) => BpmnElement {
  const byId = new Map(allWithin(definitions).map((element) => [element.id, element]));
  return (id) => {
    const element = byId.get(id);
    if (!element) throw new InputError(`there is no element "${id}"`, { file });
    return element;
  };
}

function freeId(element: BpmnElement, id: string): string {
  if (id !== legalId(id)) throw new InputError(`"${id}" cannot be an id; "${legalId(id)}" can`);
  if (allWithin(closest(element, 'bpmn:Definitions')!).some((other) => other.id === id)) {
    throw new InputError(`another element of this file has the id "${id}"`);
  }
  return id;
}

function documentationFor(element: BpmnElement, text: string | undefined, update: Update): BpmnElement[] {
  if (!text) return [];
  const first = element.documentation?.[0] ?? create(element, 'bpmn:Documentation');
  update(first, { text });
  return [first];
}

function loopFor(element: BpmnElement, loop: FlowNode['loop'], update: Update): BpmnElement | undefined {
  if (!loop) return undefined;
  const type = loop.kind === 'standard' ? 'bpmn:StandardLoopCharacteristics' : 'bpmn:MultiInstanceLoopCharacteristics';
  const target = is(element.loopCharacteristics, type) ? element.loopCharacteristics! : create(element, type);
  if (loop.kind === 'standard') {
    const loopCondition = expressionFor(target, target.loopCondition, loop.condition, update);
    update(target, { loopCondition, testBefore: loop.testBefore, loopMaximum: loop.maximum });
  } else {
    // `cs:forEach` is read here too, but written on the activity.
    replaceExtensions(target, ({ $type }) => $type === 'cs:ForEach', [], update);
    update(target, {
      isSequential: loop.sequential,
      loopCardinality: expressionFor(target, target.loopCardinality, loop.cardinality, update),
      completionCondition: expressionFor(target, target.completionCondition, loop.completionCondition, update),
    });
  }
  return target;
}
