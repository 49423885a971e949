const MEGABYTE = 1024 * 1024;

/** Well above real use. Input past one of these is refused before it is read. */
export const LIMITS = {
  fileBytes: 32 * MEGABYTE,
  projectBytes: 256 * MEGABYTE,
  files: 10_000,
  xmlNesting: 200,
};

export const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
