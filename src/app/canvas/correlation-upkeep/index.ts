import { is } from 'bpmn-js/lib/util/ModelUtil';
import type { BpmnElement } from '../../../core/bpmn/element.ts';
import type { EventDefinition } from '../../../core/project/diagram.ts';
import { labelOf } from '../../../core/project/elements.ts';
import type { Catalogue } from '../../../core/project/catalogue.ts';
import { notify } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import type { BpmnModeler, Element, Shape } from '../services.ts';
import { changeShape, nodeOf } from '../write-elements.ts';
import { meaningfulChanges } from './meaningful-changes.ts';

const LAST = 100;
const ROOT_REFERENCES = ['messageRef', 'signalRef', 'errorRef', 'escalationRef'];

function dropMeaningless(modeler: BpmnModeler, shape: Element, catalogue?: Catalogue): void {
  const node = nodeOf(shape.businessObject);
  const changes = meaningfulChanges(node, catalogue);
  changeShape(modeler, shape, changes);
  if ((changes.correlations ?? node.correlations).length < node.correlations.length) {
    notify(`Removed a correlation that ${labelOf(node)} cannot use.`);
  }
}

/**
 * bpmn-js pastes a reference to a message by its id, which in another file may be missing or mean another message.
 * So a pasted element loses such references, and gets them back by name.
 */
function pasteMessagesByName(modeler: BpmnModeler): void {
  const pasted = new WeakMap<BpmnElement, EventDefinition[]>();

  modeler.on('copyPaste.pasteElement', 750, ({ descriptor }: { descriptor: Record<string, unknown> }) => {
    const businessObject = descriptor.businessObject as BpmnElement;
    if (descriptor.labelTarget || !businessObject.$instanceOf('bpmn:FlowNode')) return;
    const holders = [businessObject, ...(businessObject.eventDefinitions ?? [])];
    const refers = holders.some((holder) => ROOT_REFERENCES.some((reference) => Reflect.get(holder, reference)));
    pasted.set(businessObject, refers ? nodeOf(businessObject).events : []);
    for (const holder of holders) for (const reference of ROOT_REFERENCES) Reflect.deleteProperty(holder, reference);
    delete descriptor.referencedRootElement;
  });

  modeler.on('commandStack.elements.create.postExecuted', LAST, ({ context }: { context: { elements: Element[] } }) => {
    for (const shape of context.elements) {
      const events = shape.labelTarget ? undefined : pasted.get(shape.businessObject);
      if (!events || !shape.parent) continue;
      if (events.length > 0) changeShape(modeler, shape, { events });
      dropMeaningless(modeler, shape, useWorkspace.getState().project.catalogue);
    }
  });
}

/** Replacing and pasting keep a correlation where the element can use it, and remove it where not. */
export function keepCorrelationsMeaningful(modeler: BpmnModeler): void {
  pasteMessagesByName(modeler);
  modeler.on('commandStack.shape.replace.postExecuted', LAST, ({ context }: { context: { newShape: Shape } }) => {
    if (is(context.newShape, 'bpmn:FlowNode')) dropMeaningless(modeler, context.newShape);
  });
}
