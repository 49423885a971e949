// A log's text as rows with named cells.
import Papa from 'papaparse';
import { InputError } from '../../../input-error.ts';
import { parseJson } from '../../../values/json.ts';
import { type Context, isContext, setEntry, type Value } from '../../../values/value.ts';

interface Row {
  line: number;
  /** An empty cell is not there. */
  cells: Context;
}

export interface Table {
  file: string;
  columns: string[];
  rows: Row[];
  /** Only CSV has one. Its cells are all text. */
  delimiter?: string;
}

interface CsvRecord {
  line: number;
  fields: string[];
  fault: string | undefined;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** The header and the delimiter show within this many rows. */
const OPENING_ROWS = 50;
const MOST_COLUMNS = 1000;
const QUOTE_FAULT = 'a quoted cell is not closed, or has a quote in it that is not doubled';

/** What a column's name is compared by. */
export const plainName = (name: string): string => name.trim().replaceAll(/\s+/g, ' ').normalize().toLowerCase();

/** `wanted` are columns that the header is known to have. `most` reads only the first rows. */
export function readTable(file: string, content: string, wanted: readonly string[] = [], most = Infinity): Table {
  const text = content.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  const table = /\.(jsonl|ndjson)$/i.test(file) ? readJsonLines(file, text, most) : readCsv(file, text, wanted, most);
  if (!table.rows.length) throw new InputError('the log has no rows', { file });
  if (table.columns.length <= MOST_COLUMNS) return table;
  throw new InputError(`the log has more than ${MOST_COLUMNS} columns`, { file });
}

function readJsonLines(file: string, text: string, most: number): Table {
  const columns = new Set<string>();
  const rows: Row[] = [];
  for (const [at, written] of text.split('\n').entries()) {
    if (rows.length === most) break;
    if (!written.trim()) continue;
    const line = at + 1;
    const cells = written.trimStart().startsWith('[') ? [] : jsonAt(written, file, line);
    if (!isContext(cells))
      throw new InputError('each line must be one JSON object, with no list around them', { file, line });
    for (const name in cells) columns.add(name);
    rows.push({ line, cells });
  }
  return { file, columns: [...columns], rows };
}

function jsonAt(text: string, file: string, line: number): Value {
  try {
    return parseJson(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { file, line }) : error;
  }
}

/** Without the empty ones. */
function recordsOf(text: string, delimiter: string, most: number): CsvRecord[] {
  const records: CsvRecord[] = [];
  let [line, offset] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data: fields, errors, meta: { cursor } }, parser) {
      const fault = errors.length ? QUOTE_FAULT : undefined;
      if (fault || fields.some(isFilled)) records.push({ line, fields, fault });
      for (; offset < cursor; offset++) if (text.charCodeAt(offset) === 10) line++;
      if (records.length >= most) parser.abort();
    },
  });
  return records;
}

const isFilled = (field: string): boolean => field.trim() !== '';

/** The most frequent of the numbers, the larger at a tie, and how often it comes. */
function usual(numbers: number[]): { value: number; count: number } {
  const counts = Array.from(Map.groupBy(numbers, Number), ([value, { length: count }]) => ({ value, count }));
  return counts.sort((a, b) => b.count - a.count || b.value - a.value)[0] ?? { value: 0, count: 0 };
}

/** The one that splits most rows alike. The library's own guess is misled by a title and by decimal commas. */
function delimiterOf(text: string): string {
  const fits = DELIMITERS.map((delimiter) => {
    const records = recordsOf(text.slice(0, 1_000_000), delimiter, OPENING_ROWS);
    const widths = records.filter(({ fault }) => !fault).map(({ fields }) => fields.length);
    return { delimiter, ...usual(widths.filter((width) => width > 1)) };
  });
  return fits.sort((a, b) => b.count - a.count || b.value - a.value)[0]!.delimiter;
}

/** The first row with the wanted names. Failing that, the first that is as full as the rows of data, which a title is not. */
function headerAmong(opening: CsvRecord[], wanted: readonly string[]): number {
  const names = wanted.map(plainName);
  const hasWanted = ({ fields }: CsvRecord): boolean => names.every((name) => fields.map(plainName).includes(name));
  const filled = opening.map(({ fields }) => fields.filter(isFilled).length);
  const later = filled.slice(filled.length >> 1).sort((a, b) => a - b);
  const typical = later[(later.length - 1) >> 1]!;
  const named = names.length > 1 ? opening.findIndex(hasWanted) : -1;
  return named >= 0 ? named : filled.findIndex((count) => count >= typical);
}

function readCsv(file: string, text: string, wanted: readonly string[], most: number): Table {
  const delimiter = delimiterOf(text);
  const records = recordsOf(text, delimiter, most + OPENING_ROWS);
  const broken = records.find(({ fault }) => fault);
  if (broken) throw new InputError(broken.fault!, { file, line: broken.line });
  const at = headerAmong(records.slice(0, OPENING_ROWS), wanted);
  const header = records[at];
  if (!header) return { file, columns: [], rows: [] };

  const names = header.fields.map((name) => name.trim());
  const columns = names.filter(Boolean);
  const [twice] =
    Map.groupBy(columns, plainName)
      .values()
      .find(({ length }) => length > 1) ?? [];
  if (twice) throw new InputError(`two columns are called "${twice}"`, { file, line: header.line });
  const width = names.findLastIndex(Boolean) + 1;
  // Spaces in a value count, since they are a reason why keys do not match. Not so where the header has them too.
  const isPadded = header.fields.some((name) => isFilled(name) && name !== name.trim());
  const isHeaderAgain = ({ fields }: CsvRecord): boolean =>
    names.every((name, index) => fields[index]?.trim() === name);

  const rowOf = ({ line, fields }: CsvRecord): Row => {
    const cells = {};
    if (fields.length < width || fields.some((field, index) => !names[index] && isFilled(field))) {
      const counts = `this row has ${fields.length} cells, and the header in line ${header.line} names ${columns.length}`;
      throw new InputError(counts, { file, line });
    }
    for (const [index, field] of fields.entries()) {
      // `="007"` is how an export keeps a spreadsheet from dropping the zeros.
      const cell = (isPadded ? field.trim() : field).replace(/^="(.*)"$/s, '$1');
      if (cell && names[index]) setEntry(cells, names[index], cell);
    }
    return { line, cells };
  };
  const data = records.slice(at + 1, at + 1 + most).filter((record) => !isHeaderAgain(record));
  return { file, columns, rows: data.map(rowOf), delimiter };
}
