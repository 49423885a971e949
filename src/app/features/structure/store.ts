import { create } from 'zustand';
import { elementUsagesOf, type Item, type ItemKind } from '../../../core/project/usages.ts';
import { showBottomTab } from '../../workspace/navigation.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { elementEntryId, itemEntryId } from './entries.ts';

export type StructureDialog =
  | { does: 'create'; kind: ItemKind }
  | { does: 'edit' | 'rename' | 'delete'; item: Item }
  | { does: 'rename-element'; file: string; element: string; name: string };

interface Structure {
  /** The selected entry. A new object asks again for it to be in view. */
  current?: { id: string };
  /** The selected entry's item, whose usages are shown. */
  item?: Item;
  /** The entries that were opened or closed, by id. */
  opened: ReadonlyMap<string, boolean>;
  dialog?: StructureDialog;
}

export const useStructure = create<Structure>(() => ({ opened: new Map() }));

export const showDialog = (dialog: StructureDialog | undefined): void => useStructure.setState({ dialog });

export function selectEntry(id: string | undefined, item?: Item): void {
  useStructure.setState({ current: id === undefined ? undefined : { id }, item });
  useWorkspace.setState({ highlightedKey: item?.kind === 'key' ? item.id : undefined });
}

export const selectItem = (item: Item): void => selectEntry(itemEntryId(item), item);

export function showUsages(item: Item): void {
  selectItem(item);
  showBottomTab('usages');
}

export function setOpen(ids: string[], isOpen: boolean): void {
  const { opened } = useStructure.getState();
  if (ids.every((id) => opened.get(id) === isOpen)) return;
  useStructure.setState({ opened: new Map([...opened, ...ids.map((id) => [id, isOpen] as const)]) });
}

/** Selects what the canvas selects, until the returned function is called. Visiting an item's usages keeps the item. */
export function followCanvas(): () => void {
  const stop = useWorkspace.subscribe(({ selection, project }, before) => {
    if (selection === before.selection) return;
    const { item } = useStructure.getState();
    const keepsItem =
      item &&
      (!selection ||
        elementUsagesOf(project, item).some(
          ({ placed }) => placed.file === selection.file && placed.node.id === selection.element,
        ));
    if (!keepsItem) selectEntry(selection && elementEntryId(selection.file, selection.element));
  });
  return () => {
    stop();
    selectEntry(undefined);
    showDialog(undefined);
  };
}
