// Rows as a file for a spreadsheet, in which users' text stays text.
import Papa from 'papaparse';

// What makes a spreadsheet take a cell for a formula. Papa Parse puts a quote before it, but its own
// pattern misses full-width signs and cells of several lines.
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** For the clipboard, from which it is often pasted into a spreadsheet. */
export const toTabSeparated = (rows: unknown[][]): string =>
  Papa.unparse(rows, { escapeFormulae: FORMULA, delimiter: '\t', newline: '\n' });

/** It starts with a byte order mark, without which Excel misreads UTF-8. */
export const toCsv = (rows: unknown[][]): string =>
  `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
