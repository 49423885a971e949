import { InputError } from '../input-error.ts';
import type { Problem } from '../project/problem.ts';
import { linkElements } from './document/link-elements.ts';
import { readingNotes } from './document/notes.ts';
import { origins } from './document/origin.ts';
import { readElement, type Reading } from './document/read-elements.ts';
import { rememberDrawing, restoreUndrawn } from './document/undrawn.ts';
import { writeElements } from './document/write-elements.ts';
import type { BpmnElement, Moddle } from './element.ts';
import { allWithin, BPMN, sharedModdle, withPlainElements } from './moddle.ts';
import { parseXml } from './xml/parse.ts';

export interface ParsedDiagram {
  definitions: BpmnElement;
  /** What was repaired, or kept without being understood. */
  notes: Problem[];
  /** Whether ids were changed, so that the text no longer says what `definitions` says. */
  repaired: boolean;
}

const NO_DOCTYPE = 'The DOCTYPE is not used, and is left out when the file is saved.';

/** Reads any BPMN 2.0 file so that `serializeDiagram` loses nothing of it. */
export function parseDiagram(file: string, text: string, moddle: Moddle = sharedModdle()): ParsedDiagram {
  const { nodes, root, doctypeLine } = parseXml(file, text);
  if (root.uri !== BPMN || root.local !== 'definitions') {
    const found = `<${root.name}> in ${root.uri ? `the namespace ${root.uri}` : 'no namespace'}`;
    throw new InputError(`not a BPMN 2.0 file: its root is ${found}`, { file, line: root.line });
  }
  const reading: Reading = { moddle, elements: [], references: [], misplaced: [] };
  const definitions = readElement(reading, 'bpmn:Definitions', root);
  const at = nodes.indexOf(root);
  Object.assign(origins.get(definitions)!, { before: nodes.slice(0, at), after: nodes.slice(at + 1) });
  const linking = linkElements(reading);
  const notes = readingNotes(file, reading, linking);
  if (doctypeLine) notes.unshift({ code: 'left-out', severity: 'info', file, line: doctypeLine, text: NO_DOCTYPE });
  return { definitions, notes, repaired: linking.renamed.size > 0 };
}

export function serializeDiagram(definitions: BpmnElement): string {
  restoreUndrawn(definitions);
  return writeElements(definitions);
}

/** Makes a modeler's moddle read and write as `parseDiagram` and `serializeDiagram` do. */
export function makeLossless(moddle: object, file = 'diagram'): void {
  Object.assign(withPlainElements(moddle), {
    async fromXML(text: string) {
      const { definitions } = parseDiagram(file, text, moddle as Moddle);
      rememberDrawing(definitions);
      const identified = allWithin(definitions).flatMap((element) => (element.id ? [[element.id, element]] : []));
      return { rootElement: definitions, elementsById: Object.fromEntries(identified), references: [], warnings: [] };
    },
    toXML: async (definitions: BpmnElement) => ({ xml: serializeDiagram(definitions), warnings: [] }),
  });
}
