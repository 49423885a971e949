import type { BpmnElement } from '../../core/bpmn/element.ts';
import { allWithin, is } from '../../core/bpmn/moddle.ts';
import type { BpmnModeler } from './services.ts';

/** One of a file's diagrams, of which bpmn-js draws one at a time. A subprocess's diagram is none: drilling down shows it. */
export interface Sheet {
  /** Of the process or collaboration. */
  id: string;
  label: string;
  root: BpmnElement;
  diagram: BpmnElement;
}

export function sheetsOf(modeler: BpmnModeler): Sheet[] {
  const definitions: BpmnElement | undefined = modeler.getDefinitions();
  return (definitions?.diagrams ?? []).flatMap((diagram) => {
    const root = diagram.plane?.bpmnElement;
    if (!root?.id || is(root, 'bpmn:SubProcess')) return [];
    return { id: root.id, label: root.name || diagram.name || root.id, root, diagram };
  });
}

export const shownSheet = (modeler: BpmnModeler): string | undefined =>
  sheetsOf(modeler).find(({ id }) => modeler.get('elementRegistry').get(id))?.id;

export function sheetShowing(modeler: BpmnModeler, element: string): string | undefined {
  return sheetsOf(modeler).find(({ root }) =>
    [root, ...(root.participants ?? []).flatMap(({ processRef }) => processRef ?? [])]
      .flatMap((part) => allWithin(part))
      .some(({ id }) => id === element),
  )?.id;
}
