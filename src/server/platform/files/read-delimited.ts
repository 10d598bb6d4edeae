import { CsvError, parse } from 'csv-parse/sync';
import { CSV_DIALECT, findDelimiter } from './delimiter.ts';
import { FileError } from './file-error.ts';
import { unguardFormula } from './formula-guard.ts';
import { cellTooLong, FILE_LIMITS, type Row, tooMany, toRow } from './table.ts';

/** Excel writes a separator for each of its columns once a whole row has been formatted. */
const EXCEL_COLUMNS = 16_384;
const RECORD_BYTES = 1024 * 1024;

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

function parseRows(text: string, delimiter: string, maxRows: number, strayQuotes: boolean): Row[] {
  const rows: Row[] = [];
  let cellCount = 0;
  try {
    parse(text, {
      ...CSV_DIALECT,
      delimiter,
      relax_quotes: strayQuotes,
      skip_empty_lines: true,
      max_record_size: RECORD_BYTES,
      ignore_last_delimiters: EXCEL_COLUMNS + 1,
      on_record: (record, { records, empty_lines }): null => {
        const number = records + empty_lines;
        const cells = strayQuotes ? record.map((cell) => repairQuotes(cell, number)) : record;
        const row = toRow(number, cells.map(unguardFormula));
        if (row) rows.push(row);
        cellCount += record.length;
        if (records > maxRows || number > FILE_LIMITS.rows) throw tooMany('too_many_rows', maxRows, 'rows');
        if (cellCount > FILE_LIMITS.cells) throw tooMany('too_many_cells', FILE_LIMITS.cells, 'cells');
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const rowNumber = Number(error.records) + Number(error.empty_lines) + 1;
    if (error.code === 'CSV_MAX_RECORD_SIZE') throw cellTooLong(rowNumber);
    if (strayQuotes) throw unclosedQuote(rowNumber);
    return parseRows(text, delimiter, maxRows, true);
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

export function readDelimited(text: string, maxRows: number): Row[] {
  // Excel obeys this line and does not show it, so it takes no row number.
  const [sepLine = '', declared] = /^"?sep=([,;|\t])"?[,;\t]*(?:\r\n|\r|\n)/i.exec(text) ?? [];
  const body = withoutBlankTail(text.slice(sepLine.length));
  return parseRows(body, declared ?? findDelimiter(body), maxRows, false);
}
