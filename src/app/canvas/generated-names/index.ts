import { getBusinessObject } from 'bpmn-js/lib/util/ModelUtil';
import type { BpmnModeler, Element } from '../services.ts';

/** Oracle BPM Studio names every sequence flow like `sf14`, and never shows that name. The file keeps it. */
export function hideGeneratedNames(modeler: BpmnModeler): void {
  modeler.on(['shape.added', 'shape.changed'], ({ element, gfx }: { element: Element; gfx?: SVGElement }) => {
    if (element.labelTarget?.type !== 'bpmn:SequenceFlow') return;
    const { name = '' } = getBusinessObject(element) as { name?: string };
    gfx?.style.setProperty('visibility', /^sf\d+$/.test(name) ? 'hidden' : null);
  });
}
