// Rows as a file for a spreadsheet, in which users' text stays text.
import Papa from 'papaparse';

// What makes a spreadsheet take a cell for a formula. Papa Parse puts a quote before it, but its own
// pattern misses full-width signs and cells of several lines.
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** It starts with a byte order mark, without which Excel misreads UTF-8. */
export const toCsv = (rows: unknown[][]): string =>
  `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
