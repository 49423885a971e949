const INDENT = '  ';
/** A list of reports, a report, and its instances or messages. */
const LEVELS = 3;

/** What `JSON.stringify(value, null, 2)` gives, in pieces. A large run's report is longer than a string may be. */
export function* jsonPieces(value: unknown, indent = ''): Generator<string> {
  const isOpened =
    typeof value === 'object' && value !== null && !('toJSON' in value) && indent.length < LEVELS * INDENT.length;
  if (!isOpened) return yield (JSON.stringify(value, null, INDENT) ?? 'null').replaceAll('\n', `\n${indent}`);
  const isList = Array.isArray(value);
  let count = 0;
  yield isList ? '[' : '{';
  for (const [name, entry] of isList ? value.entries() : Object.entries(value)) {
    if (entry === undefined && !isList) continue;
    yield `${count++ ? ',' : ''}\n${indent}${INDENT}${isList ? '' : `${JSON.stringify(name)}: `}`;
    yield* jsonPieces(entry, indent + INDENT);
  }
  yield `${count ? `\n${indent}` : ''}${isList ? ']' : '}'}`;
}
