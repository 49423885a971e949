import type { ReactNode } from 'react';
import type { Catalogue, CorrelationKey } from '../../../core/project/catalogue.ts';
import type { Project } from '../../../core/project/project.ts';
import { changeKey, changeProperty, renameElement } from '../../../core/project/refactor/change.ts';
import { createConversation, createProperty } from '../../../core/project/refactor/create.ts';
import { renameItem } from '../../../core/project/refactor/rename.ts';
import { type Item, type ItemKind, nameOfItem } from '../../../core/project/usages.ts';
import { applyProjectEdit } from '../../workspace/edits.ts';
import { attempt } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { KeyDialog } from '../correlation-dialog/key-dialog.tsx';
import { MessageDialog } from '../correlation-dialog/message-dialog.tsx';
import { PropertyDialog } from '../correlation-dialog/property-dialog.tsx';
import { NameDialog } from '../projects/name-dialog.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { ITEM_KINDS } from './item-kinds.ts';
import { selectItem, showDialog, type StructureDialog } from './store.ts';

const close = (): void => showDialog(undefined);

/** Makes the edit, after which the item has this name, and selects the item. */
async function save(kind: ItemKind, name: string, ...edit: Parameters<typeof applyProjectEdit>): Promise<void> {
  await applyProjectEdit(...edit);
  const { keys, properties } = useWorkspace.getState().project.catalogue;
  const named = kind === 'key' ? keys : kind === 'property' ? properties : [];
  selectItem({ kind, id: named.find((candidate) => candidate.name === name)?.id ?? name });
}

/** A refused edit leaves the dialog open with its input. */
const saveAndClose = (...change: Parameters<typeof save>): void => attempt(() => save(...change).then(close));

/** Creates an item, or with `id` edits one. */
function Editor({ kind, id }: { kind: ItemKind; id?: string }): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const labelFor = (name: string): string => `${id === undefined ? 'Create' : 'Edit'} ${kind} ${name}`;

  function saveKey(changed: Catalogue, key: CorrelationKey): void {
    saveAndClose(kind, key.name, labelFor(key.name), (project) =>
      id === undefined
        ? { catalogue: changed }
        : changeKey({ ...project, catalogue: { ...project.catalogue, properties: changed.properties } }, key),
    );
  }

  switch (kind) {
    case 'key':
      return (
        <KeyDialog
          catalogue={catalogue}
          correlationKey={catalogue.keys.find((key) => key.id === id)}
          onSubmit={saveKey}
          onClose={close}
        />
      );
    case 'property':
      return (
        <PropertyDialog
          catalogue={catalogue}
          property={catalogue.properties.find((property) => property.id === id)}
          onSubmit={(property) =>
            saveAndClose(kind, property.name, labelFor(property.name), (project) =>
              id === undefined
                ? createProperty(project, property.name, property.type)
                : changeProperty(project, property),
            )
          }
          onClose={close}
        />
      );
    case 'conversation':
      return (
        <NameDialog
          title="Create Conversation"
          name=""
          onSubmit={(name) => save(kind, name, labelFor(name), (project) => createConversation(project, name))}
          onClose={close}
        />
      );
    default:
      return <MessageDialog kind={kind} name={id} onSaved={(name) => selectItem({ kind, id: name })} onClose={close} />;
  }
}

function RenameDialog({ item }: { item: Item }): ReactNode {
  const current = nameOfItem(useWorkspace.getState().project.catalogue, item);
  const renaming = (name: string) => (project: Project) => (name === current ? {} : renameItem(project, item, name));
  return (
    <NameDialog
      title={`Rename ${ITEM_KINDS[item.kind].title}`}
      name={current}
      onSubmit={(name) => save(item.kind, name, `Rename ${item.kind} ${current}`, renaming(name))}
      onClose={close}
    >
      <p>Every diagram and scenario follows, in one undo step.</p>
    </NameDialog>
  );
}

export function ItemDialog({ dialog }: { dialog: StructureDialog }): ReactNode {
  switch (dialog.does) {
    case 'create':
      return <Editor kind={dialog.kind} />;
    case 'edit':
      return <Editor {...dialog.item} />;
    case 'rename':
      return <RenameDialog item={dialog.item} />;
    case 'delete':
      return <DeleteDialog item={dialog.item} onClose={close} />;
    case 'rename-element':
      return (
        <NameDialog
          title="Rename"
          name={dialog.name}
          onSubmit={(name) =>
            applyProjectEdit(`Rename ${dialog.name}`, (project) =>
              renameElement(project, dialog.file, dialog.element, name),
            )
          }
          onClose={close}
        />
      );
  }
}
