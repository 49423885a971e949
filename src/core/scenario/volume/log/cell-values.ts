// What the text of a CSV cell stands for. A column is judged as a whole.
import { InputError } from '../../../input-error.ts';
import { numberFromText } from '../../../values/exact-number.ts';
import { formatInstant } from '../../../values/time.ts';
import type { Value } from '../../../values/value.ts';
import { DECIMAL_SIGNS, type Mapping } from '../steps.ts';
import { type Cell, type DateOrder, readDate } from './dates.ts';
import type { Table } from './table.ts';

type DecimalSign = NonNullable<Mapping['decimal']>;
export type CellReader = (text: string) => Value;

/** With a leading zero it is a code, and stays text. */
const PLAIN = { point: /^-?(0|[1-9]\d*)(\.\d+)?$/, comma: /^-?(0|[1-9]\d*)(,\d+)?$/ };
const GROUPED = {
  point: /^-?[1-9]\d{0,2}([,'’\u00A0\u202F]\d{3})+(\.\d+)?$/,
  comma: /^-?[1-9]\d{0,2}([.'’\u00A0\u202F]\d{3})+(,\d+)?$/,
};
const ROUNDED = /^\d([.,]\d+)?E\+[1-9]\d$/;

export function* cellsOf({ rows }: Table, column: string): Generator<Cell> {
  for (const { line, cells } of rows) if (Object.hasOwn(cells, column)) yield { line, text: cells[column] as string };
}

/** Without what a spreadsheet's number formats add. A whole number in brackets or before a dash may be a code. */
const undressed = (text: string): string =>
  /^[\d.,-]+(?<!-)$/.test(text)
    ? text
    : text
        .replace('−', '-')
        .replace(/^(-?)\p{Sc}\s?|\s?\p{Sc}$/u, '$1')
        .replace(/^\((.*[.,]\d+)\)$|^(.*[.,]\d+)-$/, '-$1$2');

function isNumber(text: string, sign: DecimalSign): boolean {
  const digits = undressed(text).replace(/(?<=\d)E[+-]\d\d$/, '');
  return PLAIN[sign].test(digits) || GROUPED[sign].test(digits);
}

function numberOf(text: string, sign: DecimalSign): Value {
  const bare = undressed(text)
    .replaceAll(sign === 'point' ? /[^\dE.-]/g : /[^\dE,-]/g, '')
    .replace(',', '.');
  return bare.includes('E') ? Number(bare) : numberFromText(bare);
}

/** Dates that a spreadsheet has put in its own form. */
export const isDateColumn = (table: Table, column: string): boolean =>
  cellsOf(table, column).every(
    ({ text }) =>
      /(?<!\d)\d{4}(?!\d)/.test(text) &&
      !/^\d{4}-/.test(text) &&
      !(Number.isNaN(readDate(text, 'day-first')) && Number.isNaN(readDate(text, 'month-first'))),
  );

export const dateReader =
  (order: DateOrder): CellReader =>
  (text) => {
    const time = readDate(text, order);
    if (Number.isNaN(time)) throw new InputError(`"${text}" is no ${order} date, as the others are`);
    return text.includes(':') ? formatInstant(time) : formatInstant(time).slice(0, 10);
  };

export function refuseRounded(table: Table, column: string): void {
  const cell = cellsOf(table, column).find(({ text }) => ROUNDED.test(text));
  if (!cell) return;
  const reason = `a spreadsheet has rounded "${column}" to ${cell.text}; save the log again with that column as text`;
  throw new InputError(reason, { file: table.file, line: cell.line });
}

/** A reader for each of the columns. */
export function valueReaders(table: Table, columns: string[], given: DecimalSign | undefined): Map<string, CellReader> {
  const { file, delimiter } = table;
  const fitting = columns.map((column) =>
    DECIMAL_SIGNS.filter((sign) => cellsOf(table, column).every(({ text }) => isNumber(text, sign))),
  );
  const shown = new Set(fitting.filter(({ length }) => length === 1).flat());
  const ofFile = given ?? (shown.size === 1 ? [...shown][0] : undefined);

  function signOf(column: string, fits: DecimalSign[]): DecimalSign {
    if (fits.length === 1 || ofFile) return fits.length === 1 ? fits[0]! : ofFile!;
    const doubtful = cellsOf(table, column).find(({ text }) => (delimiter === ',' ? /,/ : /[.,]/).test(text));
    if (!doubtful) return 'point';
    const reason = `"${doubtful.text}" can be a fraction or have thousands; set decimal to point or comma`;
    throw new InputError(reason, { file, line: doubtful.line });
  }

  function readerOf(column: string, fits: DecimalSign[]): CellReader {
    if (fits.length) {
      const sign = signOf(column, fits);
      return (text) => numberOf(text, sign);
    }
    if (cellsOf(table, column).every(({ text }) => /^(true|false)$/i.test(text))) return (text) => /^t/i.test(text);
    const sign = ofFile ?? (delimiter === ';' ? 'comma' : 'point');
    // Among words, 1.234 is not taken for thousands.
    return (text) =>
      PLAIN[sign].test(text) ? numberOf(text, sign) : PLAIN.point.test(text) ? numberFromText(text) : text;
  }

  return new Map(columns.map((column, at) => [column, readerOf(column, fitting[at]!)]));
}
