import { stringify } from 'csv-stringify/sync';
import writeWorkbook, { type Cell } from 'write-excel-file/node';
import { toDecimalText, toMajor } from '../../../domain/money/codec.ts';
import { guardFormula } from './formula-guard.ts';

export type SheetFormat = 'csv' | 'xlsx';
export type SheetValue = string | number | { amountMinor: number } | null;

export interface SheetToWrite {
  name: string;
  header: readonly string[];
  rows: readonly (readonly SheetValue[])[];
}

function csvValue(value: SheetValue): string | number | null {
  if (typeof value === 'string') return guardFormula(value);
  return typeof value === 'number' || value === null ? value : toDecimalText(value.amountMinor);
}

/** For a CSV file that is written in pieces, after its `csvStart`. */
export function csvRows(rows: SheetToWrite['rows']): string {
  // In much of Europe Excel splits an unquoted cell at a semicolon.
  const options = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ };
  const records = rows.map((row) => row.map(csvValue));
  return stringify(records, options);
}

/** Excel needs the byte-order mark to read UTF-8. */
export function csvStart(header: SheetToWrite['header']): string {
  return `\ufeff${csvRows([header])}`;
}

function writeCsv({ header, rows }: SheetToWrite): Uint8Array {
  return new TextEncoder().encode(csvStart(header) + csvRows(rows));
}

/** XLSX reads `_x0041_` as the letter A. The writer takes "constructor" for a text it has stored, unless so escaped. */
function xlsxText(text: string): string {
  if (text in Object.prototype) return `_x00${text.charCodeAt(0).toString(16).toUpperCase()}_${text.slice(1)}`;
  return text.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
}

function xlsxCell(value: SheetValue): Cell {
  if (value === null || typeof value === 'number') return value;
  if (typeof value !== 'string') return { type: Number, value: toMajor(value.amountMinor), format: '0.00' };
  // The text format holds even after the cell is edited.
  return { type: String, value: xlsxText(value), format: '@' };
}

function columnWidth({ header, rows }: SheetToWrite, column: number): number {
  const lengths = [header, ...rows].map(({ [column]: value }) => (typeof value === 'string' ? value.length : 10));
  return 2 + lengths.reduce((widest, length) => Math.max(widest, Math.min(length, 50)), 0);
}

function writeXlsx(sheet: SheetToWrite): Promise<Uint8Array> {
  const header = sheet.header.map((value): Cell => ({ value, fontWeight: 'bold' }));
  const columns = sheet.header.map((_, column) => ({ width: columnWidth(sheet, column) }));
  const data = [header, ...sheet.rows.map((row) => row.map(xlsxCell))];
  return writeWorkbook(data, { sheet: sheet.name, columns, stickyRowsCount: 1 }).toBuffer();
}

/** Text stays text in a spreadsheet, however it begins. */
export async function writeSheet(sheet: SheetToWrite, format: SheetFormat): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv(sheet) : writeXlsx(sheet);
}
