import type { Lifting } from './lifting.ts';

/** Each looks for its own tool's elements in all the files, and does nothing where there are none. */
export const DIALECTS: ((lifting: Lifting) => void)[] = [];
