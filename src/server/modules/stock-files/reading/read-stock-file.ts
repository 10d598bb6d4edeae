import {
  labelOf,
  STOCK_FILE_LIMITS,
  type StockField,
  type StockFileKind,
} from '../../../../domain/stock-files/fields.ts';
import type { ImportChoices, StockImport } from '../../../../protocol/routes/stock-files.ts';
import { readDateColumn } from '../../../platform/files/date-column.ts';
import { type DecimalStyle, decimalStyleOf, type Figure } from '../../../platform/files/figures.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { showColumn } from '../../../platform/files/headings.ts';
import { readSheets, sheetsToTry } from '../../../platform/files/read-sheets.ts';
import { cellAt, columnLetter, isPlaceholder, quoted } from '../../../platform/files/table.ts';
import { headingOf, unitInHeading } from './headings.ts';
import { type Column, chooseLayout, type Layout, lackingIn } from './layout.ts';
import { packTexts, splitAmount, splitPack, splitPrice } from './written.ts';

export type Cells = Partial<Record<StockField, string>>;

export interface FileRow {
  number: number;
  /** Blank ones are left out. */
  cells: Cells;
  /** It has more cells than the header, so they may be under the wrong headings. */
  isRagged?: true;
  /** Its expiry cell as a date, if that is one. */
  expiresOn?: string | null;
}

export interface StockFile extends Pick<StockImport, 'sheets' | 'sheet' | 'columns' | 'warnings'> {
  needs: StockField[];
  rows: FileRow[];
  /** Units that headings give, as in "Qty (kg)". */
  units: Cells;
  decimal: DecimalStyle | undefined;
}

const SAMPLE_ROWS = 200;
const SERIAL = /^(?:#|s[lr]?\.? ?no\.?|sn|no\.?|serial.*)$/i;

function rowsOf({ sheet, header, body, fields }: Layout): FileRow[] {
  const usualWidth = body.map(({ width }) => width).sort((a, b) => a - b)[(body.length - 1) >> 1] ?? 0;
  const headed = sheet === null && header ? header.width : Number.POSITIVE_INFINITY;
  return body.flatMap((row) => {
    const cells: Cells = {};
    for (const [column, field] of fields.entries()) {
      const cell = cellAt(row, column);
      if (field !== 'ignore' && !isPlaceholder(cell)) cells[field] = cell;
    }
    const isRagged = row.cells.length > headed || row.width > Math.max(headed, usualWidth);
    return Object.keys(cells).length === 0 ? [] : { number: row.number, cells, ...(isRagged && { isRagged }) };
  });
}

function figuresIn({ cells }: FileRow): Figure[] {
  const { quantity, par, reorder_at, times, unit_cost, value, unit = '', packs = '' } = cells;
  return [
    ...[quantity, par, reorder_at, times, cells.yield].map((cell) => cell && splitAmount(cell)?.figure),
    ...[unit_cost, value].map((cell) => cell && splitPrice(cell)?.figure),
    ...[unit, ...packTexts(packs)].map((text) => /\d/.test(text) && splitPack(text)?.size.figure),
  ].flatMap((figure) => figure || []);
}

function warningsOf(kind: StockFileKind, layout: Layout, columns: StockFile['columns'], others: string[]): string[] {
  const unread = columns
    .filter(({ field, header, samples }) => field === 'ignore' && samples.length > 0 && !SERIAL.test(header))
    .map(({ header, index }) => (header ? quoted(header) : columnLetter(index)));
  const hasStock = columns.some(({ header }) => headingOf('opening-stock', header)?.field === 'quantity');
  return [
    ...layout.guessed.map((column) => {
      const label = labelOf(kind, layout.fields[column] as StockField).toLowerCase();
      return `Column ${columnLetter(column)} is taken to be the ${label}, by what it holds.`;
    }),
    unread.length > 0 &&
      `${unread.length === 1 ? 'This column is' : 'These columns are'} not read: ${unread.join(', ')}.`,
    kind === 'ingredients' && hasStock && 'For its quantities and costs, import this file again as opening stock.',
    others.length > 0 &&
      `Only the sheet ${quoted(layout.sheet ?? '')} is read, and not ${others.map(quoted).join(', ')}.`,
  ].filter((warning) => warning !== false);
}

/** Finds the sheet, its header and its columns. Throws `FileError` when none of the file can be used. */
export async function readStockFile(
  kind: StockFileKind,
  bytes: Uint8Array,
  choices: ImportChoices,
): Promise<StockFile> {
  const sheets = await readSheets(bytes, STOCK_FILE_LIMITS.rows);
  const tried = sheetsToTry(sheets, choices.sheet);
  const layout = chooseLayout(kind, tried, (choices.mapping ?? {}) as Record<number, Column>);
  if (layout.body.length === 0) throw new FileError('no_rows', 'The file has a header, and no rows under it.');
  const columns = layout.fields.map((field, index) => {
    const values = layout.body
      .slice(0, SAMPLE_ROWS)
      .map((row) => cellAt(row, index))
      .filter((cell) => !isPlaceholder(cell));
    return showColumn({ index, header: layout.header?.cells[index] ?? '', values }, field);
  });
  const needs = lackingIn(kind, layout);
  const rows = needs.length > 0 ? [] : rowsOf(layout);
  const expiries = readDateColumn(
    rows.map(({ cells }) => cells.expiry ?? ''),
    choices.date_order,
    (at) => rows[at]?.number ?? 0,
  );
  const others = tried.flatMap(({ name }) => (name === null || name === layout.sheet ? [] : name));
  return {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: layout.sheet,
    columns,
    needs,
    rows: rows.map((row, at) => ({ ...row, expiresOn: expiries[at] })),
    warnings: warningsOf(kind, layout, columns, others),
    units: Object.fromEntries(columns.map(({ field, header }) => [field, unitInHeading(header) || undefined])),
    decimal: choices.decimal ?? decimalStyleOf(rows.flatMap(figuresIn)),
  };
}
