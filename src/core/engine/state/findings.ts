import type { Node } from '../model/node.ts';

/** Something that went by the rules and still deserves a look. */
export interface Finding {
  readonly code: string;
  readonly text: string;
  readonly node?: Node;
}

/** Past this many of one code they are only counted, so that a large run keeps its size. */
export const FINDINGS_PER_CODE = 100;

export class Findings {
  readonly kept: Finding[] = [];
  readonly counts = new Map<string, number>();

  /** Returns the finding when it is kept. */
  add(code: string, describe: () => string, node?: Node): Finding | undefined {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > FINDINGS_PER_CODE) return undefined;
    const finding = { code, text: describe(), node };
    this.kept.push(finding);
    return finding;
  }
}
