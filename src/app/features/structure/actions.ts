import { Crosshair, FileText, ListTree, Pencil, Plus, SlidersHorizontal, TextCursorInput, Trash2 } from 'lucide-react';
import type { Item } from '../../../core/project/usages.ts';
import { capitalized } from '../../../core/wording.ts';
import type { MenuAction } from '../../ui/menu.tsx';
import { openFile, requestPanel, reveal } from '../../workspace/navigation.ts';
import { attempt } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { showProjectDialog } from '../projects/dialogs.tsx';
import { deleteFile } from '../projects/file-actions.ts';
import type { Creatable, Entry } from './entries.ts';
import { ITEM_KINDS } from './item-kinds.ts';
import { showDialog, showUsages } from './store.ts';

/** `shortcut` is the key that does it in the tree. */
type Action = MenuAction & { edits?: boolean };

export const CREATABLES: Creatable[] = ['key', 'property', 'message', 'signal', 'conversation', 'diagram', 'scenario'];

export function creating(kind: Creatable): Action {
  const isFile = kind === 'diagram' || kind === 'scenario';
  return {
    label: `New ${isFile ? capitalized(kind) : ITEM_KINDS[kind].title}`,
    icon: isFile ? FileText : ITEM_KINDS[kind].icon,
    edits: true,
    onAction: () =>
      isFile ? showProjectDialog({ kind: 'new-file', type: kind }) : showDialog({ does: 'create', kind }),
  };
}

const creatingHere = (kind: Creatable): Action => ({ ...creating(kind), label: 'New', icon: Plus, shortcut: 'Insert' });

const RENAME = { label: 'Rename', icon: TextCursorInput, shortcut: 'F2', edits: true };
const DELETE = { label: 'Delete', icon: Trash2, shortcut: 'Delete', isDestructive: true, edits: true };

function itemActions(item: Item): Action[] {
  const edit = { label: 'Edit', icon: Pencil, shortcut: 'Enter', edits: true };
  return [
    creatingHere(item.kind),
    // A conversation is only a name.
    ...(item.kind === 'conversation' ? [] : [{ ...edit, onAction: () => showDialog({ does: 'edit', item }) }]),
    { ...RENAME, onAction: () => showDialog({ does: 'rename', item }) },
    { label: 'Show usages', icon: ListTree, shortcut: 'Space', onAction: () => showUsages(item) },
    { ...DELETE, onAction: () => showDialog({ does: 'delete', item }) },
  ];
}

function elementActions(file: string, element: string, name: string): Action[] {
  function showProperties(): void {
    reveal(file, element);
    requestPanel('right', 'focus');
  }
  return [
    { label: 'Show in diagram', icon: Crosshair, shortcut: 'Space', onAction: () => reveal(file, element) },
    { label: 'Properties', icon: SlidersHorizontal, onAction: showProperties },
    { ...RENAME, onAction: () => showDialog({ does: 'rename-element', file, element, name }) },
  ];
}

function scenarioActions(file: string): Action[] {
  return [
    creatingHere('scenario'),
    { label: 'Open', icon: FileText, shortcut: 'Space', onAction: () => openFile(file) },
    { ...RENAME, onAction: () => showProjectDialog({ kind: 'rename-file', file }) },
    { ...DELETE, onAction: () => attempt(() => deleteFile(file)) },
  ];
}

function allActionsOf({ subject, label }: Entry): Action[] {
  switch (subject.is) {
    case 'group':
      return subject.creates.map(subject.creates.length === 1 ? creatingHere : creating);
    case 'item':
      return itemActions(subject.item);
    case 'element':
      return elementActions(subject.file, subject.element, label);
    case 'scenario':
      return scenarioActions(subject.file);
  }
}

function actionsOf(entry: Entry): MenuAction[] {
  const { readOnly } = useWorkspace.getState();
  return allActionsOf(entry).map(({ edits, ...action }) => ({ ...action, isDisabled: readOnly && edits }));
}

/** Runs the action that has this key, and says whether there was one. */
export function runAction(entry: Entry, key: string): boolean {
  const action = actionsOf(entry).find(({ shortcut, isDisabled }) => shortcut === key && !isDisabled);
  action?.onAction();
  return action !== undefined;
}

/** An entry's context menu. An action waits until the closing menu has given the focus back to the tree. */
export function menuOf(entry: Entry): MenuAction[] {
  return actionsOf(entry).map((action) => ({
    ...action,
    onAction: () => void setTimeout(() => requestAnimationFrame(action.onAction)),
  }));
}
