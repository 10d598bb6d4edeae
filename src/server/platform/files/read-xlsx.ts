import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { FileError } from './file-error.ts';
import { cleanText, type Sheet, toRow } from './table.ts';
import { unzipWithinLimits } from './unzip.ts';
import { prepareParts } from './xlsx-parts.ts';

/** Excel shows 15 digits and the rest is noise. A fourth decimal keeps the number 1.234 from reading as thousands. */
function numberText(stored: string): string {
  const text = String(Number(Number(stored).toPrecision(15)));
  return /\.\d{3}$/.test(text) ? `${text}0` : text;
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? '');
  if (Number.isNaN(value.getTime())) return '';
  // A time is stored as a fraction of a day, so 04:00 can come back a millisecond short.
  const toTheSecond = new Date(Math.round(value.getTime() / 1000) * 1000);
  return toTheSecond.toISOString().replace(/(?:T00:00:00)?\.\d+Z$/, '');
}

async function parseWorkbook(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  const parts = unzipWithinLimits(bytes, (name) => /^xl\/.*\.(?:xml|rels)$/.test(name));
  if (!parts['xl/workbook.xml']) {
    const message = 'This archive is not an XLSX workbook. Save an ODS, Numbers or XLSB file as XLSX or CSV.';
    throw new FileError('unsupported_file', message);
  }
  // Packed again without compression, so that the parser sees only what has been checked.
  const packed = zipSync(prepareParts(parts, maxRows), { level: 0 });
  const sheets = await readWorkbook(packed.buffer, { parseNumber: numberText, trim: false });
  return sheets.map(({ sheet, data }) => {
    const rows = data.flatMap((values, index) => toRow(index + 1, values.map(cellText)) ?? []);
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
