import { Database, File, MousePointerClick, Rows3 } from 'lucide-react';
import { type ReactNode, useCallback, useSyncExternalStore } from 'react';
import type { BpmnElement } from '../../../core/bpmn/element.ts';
import { activeEditor } from '../../canvas/editors.ts';
import { findElement } from '../../canvas/viewport.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import type { Selection } from '../../workspace/store.ts';
import { save } from './edit-element.ts';
import { SavedText } from './fields/saved-text.tsx';
import { Header } from './header.tsx';
import { Hint, Section } from './section.tsx';

const REDRAWN = ['elements.changed', 'import.done'];
const SHAPES = new Map(
  Object.entries({
    'bpmn:DataObjectReference': {
      Icon: File,
      what: 'Data object',
      label: 'Variable',
      hint: 'A variable of the process or subprocess around it. Assignments set it, and each run of a subprocess has its own.',
    },
    'bpmn:DataStoreReference': {
      Icon: Database,
      what: 'Data store',
      label: 'Name',
      hint: 'A simulation does not read or write it.',
    },
    'bpmn:Lane': { Icon: Rows3, what: 'Lane', label: 'Name', hint: 'A lane makes no difference to a simulation.' },
  }),
);

/** A data object that has a name gives the variable that name, whatever its shape is called. */
const namedBy = (shape: BpmnElement): BpmnElement => (shape.dataObjectRef?.name ? shape.dataObjectRef : shape);

/** For shapes that the project's model leaves out, and only the canvas knows. */
export function ShapePanel({ file, element }: Selection): ReactNode {
  const editor = activeEditor();
  const modeler = editor?.file === file ? editor.modeler : undefined;
  const find = (): BpmnElement | undefined => modeler && findElement(modeler, element)?.businessObject;
  const subscribe = useCallback(
    (changed: () => void) => {
      modeler?.on(REDRAWN, changed);
      return () => modeler?.off(REDRAWN, changed);
    },
    [modeler],
  );
  const name = useSyncExternalStore(subscribe, () => {
    const shape = find();
    return shape && (namedBy(shape).name ?? '');
  });
  const kind = SHAPES.get(find()?.$type ?? '');
  if (!kind) {
    return (
      <EmptyState icon={MousePointerClick} title="No settings for this element">
        Double-click it on the canvas to edit its text.
      </EmptyState>
    );
  }

  const rename = (text: string) =>
    save('Rename', () => {
      const shape = find();
      const targets = shape ? [...new Set([shape, namedBy(shape)])] : [];
      return { elements: targets.map(({ id }) => ({ file, element: id!, changes: { name: text.trim() } })) };
    });
  return (
    <>
      <Header Icon={kind.Icon} title={name || element} what={kind.what} />
      <Section>
        <SavedText label={kind.label} value={name} onSave={rename} />
        <Hint>{kind.hint}</Hint>
      </Section>
    </>
  );
}
