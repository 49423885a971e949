/** Work on files: done once, and forgotten when its dialog closes. */
export const ONCE = { gcTime: 0, staleTime: Infinity, structuralSharing: false } as const;
