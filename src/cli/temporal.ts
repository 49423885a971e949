// Stands in for temporal-polyfill in the command's bundle.
export const { Temporal } = globalThis;
