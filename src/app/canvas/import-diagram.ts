import type { Diagram } from '../../core/project/diagram.ts';
import type { BpmnModeler } from './services.ts';
import { fitDiagram } from './viewport.ts';

export const DIAGRAM_FONT = { fontFamily: '"Inter Variable", Inter, Arial, sans-serif', fontSize: 12, fontWeight: 500 };

/** Draws the text. A diagram that was on the canvas before keeps its subprocess and view. */
export async function importDiagram(modeler: BpmnModeler, diagram: Diagram, text: string): Promise<void> {
  const canvas = modeler.get('canvas');
  const before = modeler.getDefinitions() && { root: canvas.getRootElement().id, view: canvas.viewbox() };
  // Labels are wrapped by measuring them, which needs their font.
  await document.fonts.load(`${DIAGRAM_FONT.fontWeight} 12px "Inter Variable"`).catch(() => {});
  await modeler.importXML(text);

  const root = before && modeler.get('elementRegistry').get(before.root);
  if (!root || !diagram.hasLayout) return fitDiagram(modeler);
  if (root !== canvas.getRootElement()) canvas.setRootElement(root);
  canvas.viewbox(before.view);
}
