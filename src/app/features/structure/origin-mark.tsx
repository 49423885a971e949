import type { ReactNode } from 'react';
import { Tag } from '../../ui/pill.tsx';

const KINDS: [RegExp, string][] = [
  [/\.bpel$/i, 'BPEL'],
  [/\.wsdl$/i, 'WSDL'],
  // Of the tools that write diagrams, only Oracle BPM has keys that record their file.
  [/\.bpmn$/i, 'Oracle'],
];

/** Marks what an import brought, by the kind of file that it came from. */
export function OriginMark({ origin }: { origin: string }): ReactNode {
  return (
    <span title={`Imported from ${origin}`}>
      <Tag>{KINDS.find(([pattern]) => pattern.test(origin))?.[1] ?? 'Imported'}</Tag>
    </span>
  );
}
