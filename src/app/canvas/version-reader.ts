import { lines } from '../../core/bpmn/document/origin.ts';
import type { BpmnElement } from '../../core/bpmn/element.ts';
import { readDiagram } from '../../core/bpmn/read-diagram.ts';
import { serializeDiagram } from '../../core/bpmn/xml.ts';
import type { Diagram } from '../../core/project/diagram.ts';
import type { DiagramVersion } from '../workspace/project-files.ts';

/** Reads a modeler's definitions. An edit that only moves things gives the same `Diagram`, so all that hangs on it stays. */
export function versionReader(file: string): (definitions: BpmnElement) => DiagramVersion {
  let last: { model: string; diagram: Diagram } | undefined;
  return (definitions) => {
    const text = serializeDiagram(definitions);
    const [drawing] = definitions.diagrams ?? [];
    // The drawing is written after all that it shows.
    const model = text.split('\n', drawing && lines.get(drawing)).join('\n');
    if (last?.model !== model) last = { model, diagram: readDiagram(file, definitions) };
    return { text, diagram: last.diagram };
  };
}
