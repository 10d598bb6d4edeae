import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import type { RowNotes } from '../../../platform/files/row-notes.ts';
import { quoted } from '../../../platform/files/table.ts';
import { readYesNo } from '../../../platform/files/words.ts';
import { saysLine } from './headings.ts';
import type { SoldItem } from './items.ts';
import { isTotalLabel, readStatus } from './labels.ts';
import type { Moment } from './moments.ts';
import { type NumberAt, THOUSAND } from './numbers.ts';
import { columnOf, columnsOf, type FullColumn, readerOf, type Table } from './table.ts';

/** A file's rows once each cell has been read by itself. */
export interface Rows {
  table: Table;
  /** The places in `table` of the rows that can be used. */
  usable: number[];
  numbers: Map<FullColumn, NumberAt>;
  momentAt(at: number): Moment;
  itemAt(at: number): SoldItem;
  /** In thousandths, and below zero for what was given back. */
  quantityAt(at: number): number;
}

interface Readers {
  numbers: Map<FullColumn, NumberAt>;
  momentAt(at: number): Moment | null;
  itemAt(at: number): SoldItem | string;
}

export function usableRows(table: Table, { numbers, momentAt, itemAt }: Readers, notes: RowNotes): Rows {
  const says = (column: FullColumn, status: string): ((at: number) => boolean) =>
    column.cells.reader((cell) => readStatus(cell) === status);
  const cancelled = [
    ...columnsOf(table, 'status').map((column) => says(column, 'cancelled')),
    ...columnsOf(table, 'void').map(({ cells }) => cells.reader((cell) => readYesNo(cell) === true)),
  ];
  const refunded = columnsOf(table, 'status').map((column) => says(column, 'refund'));
  const labelled = (['item', 'order', 'date', 'code'] as const).map((field) =>
    readerOf(table, field, (cell) => /^\D/.test(cell) && isTotalLabel(cell)),
  );
  const quantityColumn = columnOf(table, 'quantity');
  const countAt = (quantityColumn && numbers.get(quantityColumn)) ?? ((): number => THOUSAND);
  const paidColumn = columnOf(table, 'paid');
  const linePaidAt = paidColumn && saysLine(paidColumn.header) ? numbers.get(paidColumn) : undefined;
  const items = new Array<SoldItem>(table.rows.length);

  function problemAt(at: number): string | null {
    const item = itemAt(at);
    const isOnMenu = typeof item !== 'string' && item.itemId !== null;
    if (!isOnMenu && labelled.some((isTotal) => isTotal(at))) return 'This is a total, not a sale.';
    if (table.overfull.has(at)) return 'The row has more cells than the header. Put quotes round a cell with a comma.';
    if (cancelled.some((isCancelled) => isCancelled(at))) return 'It was cancelled.';
    if (typeof item === 'string') return item;
    if (!momentAt(at)) {
      const cell = columnOf(table, 'date')?.cells.cellAt(at);
      return cell ? `${quoted(cell)} cannot be read as a date.` : 'There is no date.';
    }
    const count = countAt(at);
    if (count === null) return 'There is no quantity.';
    // A dish that two bills share is counted on one of them, and paid for on both.
    if (count === 0 && !linePaidAt?.(at)) return 'The quantity is 0.';
    if (Math.abs(count) > IMPORT_LIMITS.quantity * THOUSAND) return `The quantity is above ${IMPORT_LIMITS.quantity}.`;
    for (const [{ cells }, numberAt] of numbers) {
      if (Number.isNaN(numberAt(at))) return `${quoted(cells.cellAt(at))} cannot be read as a number.`;
    }
    items[at] = item;
    return null;
  }

  const usable: number[] = [];
  for (const [at, row] of table.rows.entries()) {
    const problem = problemAt(at);
    if (problem) notes.skip(row, problem);
    else usable.push(at);
  }
  return {
    table,
    usable,
    numbers,
    momentAt: (at) => momentAt(at) as Moment,
    itemAt: (at) => items[at] as SoldItem,
    quantityAt: (at) => (refunded.some((isRefund) => isRefund(at)) ? -Math.abs(countAt(at) ?? 0) : (countAt(at) ?? 0)),
  };
}
