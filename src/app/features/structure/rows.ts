import type { Entry } from './entries.ts';

/** An entry whose ancestors are all open. */
export interface Row {
  entry: Entry;
  parent: Row | undefined;
  level: number;
  position: number;
  siblings: number;
  /** Absent when there is nothing under it. */
  isOpen?: boolean;
}

export function* rowsOf(entries: Entry[], opened: ReadonlyMap<string, boolean>, parent?: Row): Generator<Row> {
  for (const [index, entry] of entries.entries()) {
    const isOpen = entry.children?.length ? (opened.get(entry.id) ?? entry.isOpenAtFirst ?? false) : undefined;
    const level = (parent?.level ?? 0) + 1;
    const row = { entry, parent, level, position: index + 1, siblings: entries.length, isOpen };
    yield row;
    if (isOpen) yield* rowsOf(entry.children!, opened, row);
  }
}

/** The entries with `text` in their name, and the way to them. */
export function matching(entries: Entry[], text: string): Entry[] {
  const wanted = text.toLowerCase();
  return entries.flatMap((entry) => {
    const children = matching(entry.children ?? [], text);
    if (children.length > 0) return [{ ...entry, children, isOpenAtFirst: true }];
    return entry.label.toLowerCase().includes(wanted) ? [entry] : [];
  });
}

/** The ids of the entries above one, or `undefined` when it is not in the tree. */
export function ancestorsOf(entries: Entry[], id: string): string[] | undefined {
  for (const entry of entries) {
    if (entry.id === id) return [];
    const below = entry.children && ancestorsOf(entry.children, id);
    if (below) return [entry.id, ...below];
  }
  return undefined;
}

const PAGE = 15;

/** The row that a navigation key leads to. */
export function rowAfterKey(rows: Row[], index: number, key: string): Row | undefined {
  const row = rows[index]!;
  const targets: Record<string, Row | undefined> = {
    ArrowDown: rows[index + 1],
    ArrowUp: rows[index - 1],
    ArrowLeft: row.parent,
    ArrowRight: row.isOpen ? rows[index + 1] : undefined,
    Home: rows[0],
    End: rows.at(-1),
    PageUp: rows[index - PAGE] ?? rows[0],
    PageDown: rows[index + PAGE] ?? rows.at(-1),
  };
  return key in targets ? (targets[key] ?? row) : undefined;
}

/** The next row that starts with what was typed. A longer text may stay on the row that its first letter found. */
export function rowStartingWith(rows: Row[], index: number, typed: string): Row | undefined {
  const from = typed.length > 1 ? index : index + 1;
  const isWanted = ({ entry }: Row): boolean => entry.label.toLowerCase().startsWith(typed.toLowerCase());
  return rows.slice(from).find(isWanted) ?? rows.find(isWanted);
}
