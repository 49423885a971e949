import type { ElementEdit } from '../../core/project/edit.ts';
import type { DiagramVersion } from './project-files.ts';

/** A diagram that is open on a canvas. Editing it in place spares parsing and drawing it again. */
export interface LiveDiagram {
  shows(text: string | undefined): boolean;
  apply(edits: ElementEdit[]): DiagramVersion;
}

export const liveDiagrams = new Map<string, LiveDiagram>();
