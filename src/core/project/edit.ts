import type { Catalogue, MessageKind } from './catalogue.ts';
import type { FlowNode, SequenceFlow } from './diagram.ts';

/** A change to a project as plain data. It is applied whole, as one undo step. */
export interface ProjectEdit {
  /** Replaces the catalogue. */
  catalogue?: Catalogue;
  elements?: ElementEdit[];
  /** Renames the `bpmn:message` or `bpmn:signal` in every diagram; without `to`, removes it. */
  renames?: { kind: MessageKind; from: string; to?: string }[];
  /** Whole files by path; `null` deletes one. */
  files?: Record<string, string | null>;
}

export interface ElementEdit {
  file: string;
  /** The id of a flow node, sequence flow, message flow, pool or process. */
  element: string;
  changes: ElementChanges;
}

/** A field that is present replaces the element's; present as `undefined`, it removes it. */
export type ElementChanges = Partial<
  Omit<FlowNode, 'type' | 'content' | 'attachedTo' | 'compensationHandler' | 'callsGlobalTask'> &
    Pick<SequenceFlow, 'condition'>
>;
