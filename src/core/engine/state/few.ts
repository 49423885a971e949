/** A set that almost always holds at most one item, and then costs nothing. */
export type Few<T extends object> = T | Set<T> | undefined;

export const NONE: readonly never[] = [];

export function including<T extends object>(few: Few<T>, item: T): Few<T> {
  if (few === undefined) return item;
  return few instanceof Set ? few.add(item) : new Set([few, item]);
}

export function excluding<T extends object>(few: Few<T>, item: T): Few<T> {
  if (!(few instanceof Set)) return few === item ? undefined : few;
  few.delete(item);
  return few.size ? few : undefined;
}

export function sizeOf<T extends object>(few: Few<T>): number {
  if (few === undefined) return 0;
  return few instanceof Set ? few.size : 1;
}

/** Oldest first. */
export function itemsOf<T extends object>(few: Few<T>): Iterable<T> {
  if (few === undefined) return NONE;
  return few instanceof Set ? few : [few];
}
