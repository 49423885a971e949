import Papa from 'papaparse';

/** A spreadsheet skips white space before it looks for a formula. The library's own pattern misses a cell of several lines. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Quoted throughout, or a spreadsheet that splits at semicolons could find a formula within a cell. */
export const formatCsv = (rows: unknown[][]): string => Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: true });
