import type { Diagram } from '../../core/project/diagram.ts';
import type { BpmnModeler } from './services.ts';
import { sheetsOf, shownSheet } from './sheets.ts';
import { fitDiagram } from './viewport.ts';

export const DIAGRAM_FONT = { fontFamily: '"Inter Variable", Inter, Arial, sans-serif', fontSize: 12, fontWeight: 500 };

/** The layout stays on the canvas, and reaches the file only with the first edit. */
async function withLayout({ file, hasLayout }: Diagram, text: string): Promise<string> {
  if (hasLayout) return text;
  const { layOutText } = await import('../../core/bpmn/layout/lay-out.ts');
  return layOutText(file, text);
}

/** Draws the text. A diagram that was on the canvas before keeps its sheet, subprocess and view. */
export async function importDiagram(
  modeler: BpmnModeler,
  diagram: Diagram,
  text: string,
  sheet?: string,
): Promise<void> {
  const canvas = modeler.get('canvas');
  const before = modeler.getDefinitions() && { root: canvas.getRootElement().id, view: canvas.viewbox() };
  // Labels are wrapped by measuring them, which needs their font.
  await document.fonts.load(`${DIAGRAM_FONT.fontWeight} 12px "Inter Variable"`).catch(() => {});
  const wanted = sheet ?? (before && shownSheet(modeler));
  await modeler.importXML(await withLayout(diagram, text));
  const other = wanted !== shownSheet(modeler) && sheetsOf(modeler).find(({ id }) => id === wanted);
  if (other) await modeler.open(other.diagram);

  const root = before && sheet === undefined && modeler.get('elementRegistry').get(before.root);
  if (!root || !diagram.hasLayout) return fitDiagram(modeler);
  if (root !== canvas.getRootElement()) canvas.setRootElement(root);
  canvas.viewbox(before.view);
}
