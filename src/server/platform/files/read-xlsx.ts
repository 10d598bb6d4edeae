import { type Unzipped, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { FileError } from './file-error.ts';
import { cleanText, FILE_LIMITS, type Sheet, tooMany, toRow } from './table.ts';
import { unzipWithinLimits } from './unzip.ts';

const ROW_OR_CELL = /<(?:\w{1,20}:)?(?:c|row)\s(?:[^<>]{0,200}\s)?r=["']([A-Z]{0,9})(\d{1,20})["']([^<>]{0,200})/g;

/** The parser builds each sheet as a full rectangle, so one far-off cell in a tiny file could fill the memory. */
function checkExtent(parts: Unzipped): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 0];
    const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1');
    for (const [, letters = '', digits, rest = ''] of xml.matchAll(ROW_OR_CELL)) {
      if (Number(digits) > FILE_LIMITS.rows) throw tooMany('too_many_rows', FILE_LIMITS.rows, 'rows');
      if (letters === '' || rest.endsWith('/')) continue;
      const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
      rows = Math.max(rows, Number(digits));
      columns = Math.max(columns, column);
    }
    cells += rows * columns;
    if (columns > FILE_LIMITS.columns) throw tooMany('too_many_columns', FILE_LIMITS.columns, 'columns');
    if (cells > FILE_LIMITS.cells) throw tooMany('too_many_cells', FILE_LIMITS.cells, 'cells');
  }
}

/** Excel shows 15 digits and the rest is noise. A fourth decimal keeps the number 1.234 from reading as thousands. */
function numberText(stored: string): string {
  const text = String(Number(Number(stored).toPrecision(15)));
  return /\.\d{3}$/.test(text) ? `${text}0` : text;
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '');
  return Number.isNaN(value.getTime()) ? '' : value.toISOString().replace(/(?:T00:00:00)?\.\d+Z$/, '');
}

async function parseWorkbook(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  const parts = unzipWithinLimits(bytes, (name) => /^xl\/.*\.(?:xml|rels)$/.test(name));
  if (!parts['xl/workbook.xml']) {
    const message = 'This archive is not an XLSX workbook. Save an ODS, Numbers or XLSB file as XLSX or CSV.';
    throw new FileError('unsupported_file', message);
  }
  checkExtent(parts);
  // Packed again without compression, so that the parser sees only what has been checked.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer, { parseNumber: numberText, trim: false });
  return sheets.map(({ sheet, data }) => {
    const rows = data.flatMap((values, index) => toRow(index + 1, values.map(cellText)) ?? []);
    if (rows.length > maxRows) throw tooMany('too_many_rows', maxRows, 'rows');
    return { name: cleanText(sheet), rows };
  });
}

/** Cells come back as text: numbers with a decimal point, dates as ISO 8601, formulas as their last result. */
export async function readXlsx(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  try {
    return await parseWorkbook(bytes, maxRows);
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError('damaged_file', 'The workbook is damaged or cut short. Open it and save it again.');
  }
}
