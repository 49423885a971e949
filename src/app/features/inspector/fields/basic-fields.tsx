import type { ReactNode } from 'react';
import { changeId, findIdFault } from '../../../../core/project/refactor/change-id.ts';
import { type Selection, useWorkspace } from '../../../workspace/store.ts';
import { editElement, save, type Saved } from '../edit-element.ts';
import { SavedText } from './saved-text.tsx';

interface NamedProps {
  file: string;
  element: { id: string; name: string };
  /** Comes before the labels, where the fields of two elements stand together. */
  noun?: string;
}

export function NameField({ file, element: { id, name }, noun }: NamedProps): ReactNode {
  // A single line would drop the line breaks of a name that has them.
  return (
    <SavedText
      label={noun ? `${noun} name` : 'Name'}
      multiline={name.includes('\n')}
      value={name}
      onSave={(text) => editElement('Rename', { file, element: id }, { name: text })}
    />
  );
}

async function saveId({ file, element }: Selection, typed: string): Saved {
  if (typed.trim() === element) return true;
  const wasSelected = useWorkspace.getState().selection;
  const isSaved = await save('Change id', (project) => changeId(project, file, element, typed));
  if (isSaved && wasSelected?.element === element && useWorkspace.getState().selection === wasSelected) {
    useWorkspace.setState({ selection: { file, element: typed.trim() } });
  }
  return isSaved;
}

export function IdField({ file, element: { id }, noun }: NamedProps): ReactNode {
  return (
    <SavedText
      label={noun ? `${noun} ID` : 'ID'}
      mono
      value={id}
      refuse={(text) => findIdFault(useWorkspace.getState().project, file, id, text.trim())}
      onSave={(text) => saveId({ file, element: id }, text)}
    />
  );
}

export function DocumentationField({
  file,
  element,
}: {
  file: string;
  element: { id: string; documentation?: string };
}): ReactNode {
  return (
    <SavedText
      label="Documentation"
      multiline
      value={element.documentation}
      onSave={(text) =>
        editElement('Change documentation', { file, element: element.id }, { documentation: text || undefined })
      }
    />
  );
}
