/** Finds the first item with a name, in lists that change only by growing at their end. */
export function growingIndex<Item>(nameOf: (item: Item) => string): (list: Item[], name: string) => Item | undefined {
  const indexes = new WeakMap<Item[], { length: number; byName: Map<string, Item> }>();
  return (list, name) => {
    const index = indexes.getOrInsertComputed(list, () => ({ length: 0, byName: new Map() }));
    for (const item of list.slice(index.length)) index.byName.getOrInsert(nameOf(item), item);
    index.length = list.length;
    return index.byName.get(name);
  };
}
