import type { BpmnElement } from '../../core/bpmn/element.ts';
import { readNode } from '../../core/bpmn/read/node.ts';
import { elementFinder, type Update, writeElement } from '../../core/bpmn/write-element.ts';
import type { FlowNode } from '../../core/project/diagram.ts';
import type { ElementChanges, ElementEdit } from '../../core/project/edit.ts';
import type { BpmnModeler, Element } from './services.ts';
import { findElement } from './viewport.ts';

const COMMAND = 'elements.write';

/** Changes the tree through commands, which makes them undoable and has `shape` drawn again. */
export function updateThrough(modeler: BpmnModeler, shape: Element): Update {
  const modeling = modeler.get('modeling');
  return (target, properties) => {
    if (target === shape.businessObject) modeling.updateProperties(shape, properties);
    else modeling.updateModdleProperties(shape, target, properties);
  };
}

/** For use within a command, whose undo step it joins. */
export function changeShape(modeler: BpmnModeler, shape: Element, changes: ElementChanges): void {
  writeElement(shape.businessObject, changes, updateThrough(modeler, shape));
}

/** What the shape says by itself, without what its file adds. */
export function nodeOf(businessObject: BpmnElement): FlowNode {
  return readNode(businessObject, {
    file: '',
    language: undefined,
    globalTasks: new Set(),
    flowsAt: new Map(),
    handlers: new Map(),
  });
}

export function registerWriteCommand(modeler: BpmnModeler): void {
  modeler.get('commandStack').register(COMMAND, {
    preExecute(context) {
      const edits: ElementEdit[] = context.edits;
      const find = elementFinder(edits[0]!.file, modeler.getDefinitions());
      const root = modeler.get('canvas').getRootElement() as Element;
      const targets = edits.map(({ element, changes }) => ({
        changes,
        target: find(element),
        shape: findElement(modeler, element) ?? root,
      }));
      for (const { target, changes, shape } of targets) writeElement(target, changes, updateThrough(modeler, shape));
    },
  });
}

/** All the edits as one command. */
export function writeElements(modeler: BpmnModeler, edits: ElementEdit[]): void {
  modeler.get('commandStack').execute(COMMAND, { edits });
}
