import { FileError } from './file-error.ts';

export interface Row {
  /** As a spreadsheet shows it: from 1, counting blank rows. */
  number: number;
  /** Clean text, without the empty cells at the end. */
  cells: string[];
  /** The cells that the file wrote, empty ones too. More than the header has suggests an unquoted separator. */
  width: number;
}

/** Blank rows are left out. A text file is one sheet with no name. */
export interface Sheet {
  name: string | null;
  rows: Row[];
}

export const FILE_LIMITS = {
  bytes: 50 * 1024 * 1024,
  unzippedBytes: 200 * 1024 * 1024,
  rows: 1_048_576,
  columns: 256,
  cells: 10_000_000,
  cellLength: 32_767,
} as const;

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;

export function tooMany(code: string, limit: number, things: string): FileError {
  return new FileError(code, `The file has more than ${limit.toLocaleString('en-US')} ${things}.`, 413);
}

export function cellTooLong(rowNumber: number): FileError {
  const message = `Row ${rowNumber} has a cell of more than ${FILE_LIMITS.cellLength} characters. Is a quote left open?`;
  return new FileError('cell_too_long', message);
}

/** On a short cell a loop is quicker than starting a pattern. */
function isPrintableAscii(text: string): boolean {
  for (let at = 0; at < text.length; at += 1) {
    const unit = text.charCodeAt(at);
    if (unit < 32 || unit > 126) return false;
  }
  return true;
}

/** One line of well-formed NFC text. The joiners U+200C and U+200D stay, because Indian scripts spell with them. */
export function cleanText(text: string): string {
  if (isPrintableAscii(text)) return text.trim();
  return text
    .toWellFormed()
    .replace(TERMINAL_COLOUR, '')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/g, '')
    .replace(/[\p{Cc}\u00a0\u2000-\u200a\u2028\u2029\u202f]+/gu, ' ')
    .normalize('NFC')
    .trim();
}

/** Null for a blank row. */
export function toRow(number: number, texts: readonly string[]): Row | null {
  if (texts.some((text) => text.length > FILE_LIMITS.cellLength)) throw cellTooLong(number);
  const cells = texts.map(cleanText);
  cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
  if (cells.length > FILE_LIMITS.columns) throw tooMany('too_many_columns', FILE_LIMITS.columns, 'columns');
  return cells.length === 0 ? null : { number, cells, width: texts.length };
}

export function cellAt(row: Row, column: number | undefined): string {
  return column === undefined ? '' : (row.cells[column] ?? '');
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

export function columnCount(rows: readonly Row[]): number {
  return rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
}

/** 0 is A and 26 is AA. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** What people and databases write for "nothing here". */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—]{0,3}|null|nan|n\/a|#n\/a|\\n)$/i.test(cell);
}

/** Cuts to a length in UTF-16 units without splitting a surrogate pair. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  return text
    .slice(0, length)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd();
}

/** A cell's text as a message shows it. */
export function quoted(cell: string): string {
  return `"${cell.length > 40 ? `${cutText(cell, 40)}…` : cell}"`;
}
