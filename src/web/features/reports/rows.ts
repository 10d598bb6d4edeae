import type { Currency } from '../../../domain/money/currency.ts';
import { formatValue } from '../../../domain/reports/table.ts';
import type { TableView } from '../../../protocol/routes/report-catalogue.ts';

export type RowView = TableView['rows'][number];

export interface TableProps {
  table: TableView;
  currency: Currency;
  /** Shows the bills behind a row that has any. */
  onOpen: (behind: RowView['behind']) => void;
}

export function figureIn({ cells }: RowView, key: string): number {
  return Number(cells[key] ?? 0);
}

export function textIn(
  { columns }: TableView,
  { cells }: Pick<RowView, 'cells'>,
  key: string,
  currency: Currency,
): string {
  return formatValue(columns.find((column) => column.key === key)?.type ?? 'text', cells[key], currency);
}

export function labelOf({ columns }: TableView, key: string): string | undefined {
  return columns.find((column) => column.key === key)?.label;
}
