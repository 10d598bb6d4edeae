import type { MenuField } from '../../../../domain/menu/import-fields.ts';
import { findHeader, type HeadedRows, sameCells } from '../../../platform/files/find-header.ts';
import { cellAt, columnCount, filledCells, type Row, type Sheet } from '../../../platform/files/table.ts';
import { phraseReader } from '../../../platform/files/words.ts';
import { type Column, profileColumn } from './column-profile.ts';
import { exportFields, isExportHeader } from './export-columns.ts';
import { meaningOf } from './header-meaning.ts';
import { isPriceCell } from './price-cell.ts';
import { recogniseColumns } from './recognise-columns.ts';

/** Where a sheet keeps its menu. */
export interface Layout extends HeadedRows {
  sheet: string | null;
  columns: Column[];
  fields: Map<Column, MenuField>;
  byField: Partial<Record<MenuField, Column[]>>;
  /** Our own export has no headings, totals or merged cells, so every row and cell in it means what it says. */
  isExport: boolean;
}

const SAMPLE_ROWS = 500;

const readTotalLabel = phraseReader([
  [true, 'total, totals, grand total, subtotal, total items, total price, sum, average, total général, sous-total'],
  [true, 'totale, totaal, total geral, summe, gesamt, gesamtsumme, σύνολο, कुल, कुल योग, итого, toplam, 合计, 合計'],
]);

export function isTotalLabel(cell: string): boolean {
  return readTotalLabel(cell.replace(/\(.{0,30}\)$/, '')) !== null;
}

export function namesMenuColumns(cells: readonly string[]): boolean {
  if (cells.some(isPriceCell)) return false;
  const fields = cells.map((cell) => (cell.length > 40 ? undefined : meaningOf(cell)?.field));
  return fields.includes('name') && fields.some((field) => field?.endsWith('price'));
}

export function repeatsHeader(row: Row, header: Row | null): boolean {
  return header !== null && sameCells(row, header);
}

export function findLayout(sheet: Sheet, mapping: Readonly<Record<number, MenuField>>): Layout {
  const headed = findHeader(sheet.rows, { isValue: isPriceCell, namesColumns: namesMenuColumns });
  const { header, body } = headed;
  const sample = body
    .slice(0, 2 * SAMPLE_ROWS)
    .filter((row) => filledCells(row).length > 1 && !repeatsHeader(row, header))
    .filter((row) => !isTotalLabel(filledCells(row)[0] ?? ''))
    .slice(0, SAMPLE_ROWS);
  const columns = Array.from({ length: columnCount(header ? [header, ...body] : body) }, (_, index) =>
    profileColumn(index, header ? cellAt(header, index) : '', sample.length > 0 ? sample : body.slice(0, SAMPLE_ROWS)),
  );
  const isExport = isExportHeader(header?.cells ?? []);
  const unmapped = exportFields(header?.cells ?? []).filter(([, field]) => !Object.values(mapping).includes(field));
  const fields = recogniseColumns(columns, isExport ? { ...Object.fromEntries(unmapped), ...mapping } : mapping);
  const byField: Layout['byField'] = {};
  for (const column of columns) {
    const field = fields.get(column) ?? 'ignore';
    byField[field] = [...(byField[field] ?? []), column];
  }
  return { ...headed, sheet: sheet.name, columns, fields, byField, isExport };
}

export function cellOf(row: Row, { byField }: Layout, field: MenuField): string {
  return cellAt(row, byField[field]?.[0]?.index);
}
