import { getLabel } from 'bpmn-js/lib/util/LabelUtil';
import type { BpmnModeler, Shape } from '../services.ts';

/** Enough for a wider font. A label that needs more was made narrow on purpose. */
const MOST_GROWTH = 1.35;

/** Other tools size a label for Arial. In our wider font it would break mid-word, so it is drawn a little wider. */
export function giveLabelsRoom(modeler: BpmnModeler): void {
  const widen = ({ element }: { element: Shape }): void => {
    const text = element.labelTarget && getLabel(element);
    if (!text) return;
    const needed = modeler.get('textRenderer').getExternalLabelBounds(element, text);
    if (needed.width > element.width && needed.width <= element.width * MOST_GROWTH) Object.assign(element, needed);
  };
  modeler.on('import.render.start', () => modeler.on('shape.add', widen));
  modeler.on('import.render.complete', () => modeler.off('shape.add', widen));
}
