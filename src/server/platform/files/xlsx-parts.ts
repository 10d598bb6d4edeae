import type { Unzipped } from 'fflate';
import { columnLetter, FILE_LIMITS, tooMany } from './table.ts';

const ROW_OR_CELL = /<((?:\w{1,20}:)?(c|row))(?=[\s/>])([^<>]{0,400})/g;
const ADDRESS = /\sr=["']([A-Z]{0,9})(\d{1,20})["']/;
const UNADDRESSED_CELL = /<(?:\w{1,20}:)?c(?=[\s/>])(?![^<>]{0,400}\sr=)/;

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The format lets a writer leave addresses out, and the parser needs them. */
function withAddresses(xml: string): string {
  if (!UNADDRESSED_CELL.test(xml)) return xml;
  let [row, column, tags] = [0, 0, 0];
  return xml.replace(ROW_OR_CELL, (whole, tag: string, kind: string, attributes: string) => {
    const [, letters, digits] = ADDRESS.exec(attributes) ?? [];
    if (kind === 'row') [row, column] = [digits ? Number(digits) : row + 1, 0];
    else column = letters ? columnNumber(letters) : column + 1;
    tags += 1;
    if (tags > FILE_LIMITS.cells) throw tooMany('too_many_cells', FILE_LIMITS.cells, 'cells');
    return digits ? whole : `<${tag} r="${kind === 'row' ? '' : columnLetter(column - 1)}${row}"${attributes}`;
  });
}

/** The parser reads a failed formula as a blank. Marked as text, it reaches the importer as `#DIV/0!`. */
function withErrorsAsText(xml: string): string {
  return xml.replace(/ t="e"(?=[^<>]{0,200}>)/g, ' t="str"');
}

/** The parser builds each sheet as a full rectangle, so one far-off cell in a tiny file could fill the memory. */
function areaOf(xml: string, maxRows: number): number {
  let [rows, columns, filledRows] = [0, 0, 0];
  for (const [, , kind, attributes = ''] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = '0'] = ADDRESS.exec(attributes) ?? [];
    if (Number(digits) > FILE_LIMITS.rows) throw tooMany('too_many_rows', FILE_LIMITS.rows, 'rows');
    if (kind === 'row' || attributes.endsWith('/')) continue;
    if (Number(digits) > rows) filledRows += 1;
    if (filledRows > maxRows) throw tooMany('too_many_rows', maxRows, 'rows');
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
    if (columns > FILE_LIMITS.columns) throw tooMany('too_many_columns', FILE_LIMITS.columns, 'columns');
  }
  return rows * columns;
}

/** Makes a workbook's sheets safe to hand to the parser. Latin-1 carries their bytes through unchanged. */
export function prepareParts(parts: Unzipped, maxRows: number): Unzipped {
  let cells = 0;
  const prepared = Object.entries(parts).map(([name, part]) => {
    const bytes = Buffer.from(part.buffer, part.byteOffset, part.length);
    if (!bytes.includes('sheetData')) return [name, part];
    const xml = withErrorsAsText(withAddresses(bytes.toString('latin1')));
    cells += areaOf(xml, maxRows);
    if (cells > FILE_LIMITS.cells) throw tooMany('too_many_cells', FILE_LIMITS.cells, 'cells');
    return [name, Buffer.from(xml, 'latin1')];
  });
  return Object.fromEntries(prepared);
}
