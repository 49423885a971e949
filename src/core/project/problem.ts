import type { ProjectEdit } from './edit.ts';

export type Severity = 'error' | 'warning' | 'info';

/** A finding of a check, or a note of an import or export. */
export interface Problem {
  code: string;
  severity: Severity;
  file: string;
  element?: string;
  line?: number;
  text: string;
  fix?: { label: string; edit: ProjectEdit };
}
