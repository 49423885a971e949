import { getDi } from 'bpmn-js/lib/util/ModelUtil';
import type { BpmnModeler, Element } from '../services.ts';

const COLORS = ['color:background-color', 'color:border-color', 'bioc:fill', 'bioc:stroke'];

/** A file's own colours were chosen for white paper. With them, the dark theme's text or fill could not be read. */
export function keepOwnColorsLegible(modeler: BpmnModeler): void {
  modeler.on(['shape.added', 'shape.changed'], ({ element, gfx }: { element: Element; gfx?: SVGElement }) => {
    if (!element.labelTarget && COLORS.some((color) => getDi(element)?.get(color))) {
      gfx?.style.setProperty('color-scheme', 'light');
    }
  });
}
