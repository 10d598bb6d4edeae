import { CsvError, parse } from 'csv-parse/sync';
import { CSV_DIALECT, findDelimiter } from './delimiter.ts';
import { FileError } from './file-error.ts';
import { unguardFormula } from './formula-guard.ts';
import { splitRecords } from './split-records.ts';
import { cellTooLong, FILE_LIMITS, type Row, tooMany, toRow } from './table.ts';

/** Excel writes a separator for each of its columns once a whole row has been formatted. */
const EXCEL_COLUMNS = 16_384;
const RECORD_BYTES = 1024 * 1024;
/** Under both of those, whatever its characters. */
const PLAIN_RECORD = { cells: EXCEL_COLUMNS, length: RECORD_BYTES / 4 };

function unclosedQuote(rowNumber: number): FileError {
  return new FileError('unclosed_quote', `A quote (") opens in row ${rowNumber} and is never closed.`);
}

/** A quote that stops short of its cell's end is kept as text: harmless in `"Big" burger`, but not across rows. */
function repairQuotes(cell: string, rowNumber: number): string {
  if (!cell.startsWith('"')) return cell;
  const trimmed = cell.trimEnd();
  if (trimmed !== cell && trimmed.endsWith('"')) return trimmed.slice(1, -1);
  if (/[\r\n]/.test(cell)) throw unclosedQuote(rowNumber);
  return cell;
}

/** Starts a pass over the rows. A file with stray quotes is read again, so it may be called more than once. */
export type RowVisitor = () => (row: Row) => void;

interface Reach {
  maxRows: number;
  maxCells: number;
  /** Stops after this many rows. */
  first?: number;
}

/** Starts a pass, and gives what takes each record. */
function passOver({ maxRows, maxCells }: Reach, begin: RowVisitor): (record: string[], number: number) => void {
  const visit = begin();
  let [records, cellCount] = [0, 0];
  return (record, number) => {
    const row = toRow(number, record.map(unguardFormula));
    if (row) visit(row);
    cellCount += record.length;
    if (++records > maxRows || number > FILE_LIMITS.rows) throw tooMany('too_many_rows', maxRows, 'rows');
    if (cellCount > maxCells) throw tooMany('too_many_cells', maxCells, 'cells');
  };
}

function parseRows(text: string, delimiter: string, reach: Reach, begin: RowVisitor, strayQuotes: boolean): void {
  const take = passOver(reach, begin);
  try {
    parse(text, {
      ...CSV_DIALECT,
      delimiter,
      to: reach.first,
      relax_quotes: strayQuotes,
      skip_empty_lines: true,
      max_record_size: RECORD_BYTES,
      ignore_last_delimiters: EXCEL_COLUMNS + 1,
      on_record: (record, { records, empty_lines }): null => {
        const number = records + empty_lines;
        take(strayQuotes ? record.map((cell) => repairQuotes(cell, number)) : record, number);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const rowNumber = Number(error.records) + Number(error.empty_lines) + 1;
    if (error.code === 'CSV_MAX_RECORD_SIZE') throw cellTooLong(rowNumber);
    if (strayQuotes) throw unclosedQuote(rowNumber);
    parseRows(text, delimiter, reach, begin, true);
  }
}

/** A spreadsheet can save a million rows of nothing but separators under the data. */
function withoutBlankTail(text: string): string {
  let end = text.length;
  for (let at = end - 1; at >= 0; at -= 1) {
    const character = text.charAt(at);
    if (character === '\n' || character === '\r') end = at;
    else if (!',;\t '.includes(character)) return text.slice(0, end);
  }
  return '';
}

/** Hands over the rows one at a time, and keeps none. */
export function scanDelimited(text: string, reach: Reach, begin: RowVisitor): void {
  // Excel obeys this line and does not show it, so it takes no row number.
  const [sepLine = '', declared] = /^"?sep=([,;|\t])"?[,;\t]*(?:\r\n|\r|\n)/i.exec(text) ?? [];
  const body = withoutBlankTail(text.slice(sepLine.length));
  const delimiter = declared ?? findDelimiter(body);
  if (reach.first === undefined && splitRecords(body, delimiter, PLAIN_RECORD, passOver(reach, begin))) return;
  parseRows(body, delimiter, reach, begin, false);
}

export function readDelimited(text: string, maxRows: number, first?: number): Row[] {
  let rows: Row[] = [];
  scanDelimited(text, { maxRows, maxCells: FILE_LIMITS.cells, first }, () => {
    rows = [];
    return (row) => rows.push(row);
  });
  return rows;
}
