import type { ReactNode } from 'react';
import { isThrowing, nodesOf, nodesOfProcess } from '../../../../core/project/elements.ts';
import { useProjectModel } from '../../../workspace/store.ts';
import { SavedText } from '../fields/saved-text.tsx';
import type { EventProps } from './event-props.ts';

const CORRELATION_ERRORS = ['correlation-violation', 'key-not-initiated', 'missing-value', 'wrong-type'];

export function CodeFields({ placed, event: { kind, code }, onChange }: EventProps<'error' | 'escalation'>): ReactNode {
  const project = useProjectModel();
  const catches = !isThrowing(placed.node);
  const used = [...nodesOf(project)].flatMap(({ node }) =>
    node.events.flatMap((event) => (event.kind === kind && event.code) || []),
  );
  return (
    <SavedText
      label={kind === 'error' ? 'Error code' : 'Escalation code'}
      placeholder={catches ? `Any ${kind}` : undefined}
      value={code}
      suggestions={[...new Set([...used, ...(catches && kind === 'error' ? CORRELATION_ERRORS : [])])]}
      onSave={(text) => onChange({ code: text.trim() || undefined })}
    />
  );
}

export function LinkFields({ placed: { file, process }, event, onChange }: EventProps<'link'>): ReactNode {
  const used = [...nodesOfProcess(file, process)].flatMap(({ node }) =>
    node.events.flatMap((other) => (other.kind === 'link' && other.name) || []),
  );
  return (
    <SavedText
      label="Link name"
      value={event.name}
      suggestions={[...new Set(used)]}
      onSave={(text) => onChange({ name: text.trim() })}
    />
  );
}
