/** Remembers a result for as long as its argument lives. An edit leaves unchanged diagrams identical. */
export function cachedBy<Source extends object, Result>(
  compute: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => results.getOrInsertComputed(source, compute);
}
