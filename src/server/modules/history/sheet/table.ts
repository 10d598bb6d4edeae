import { CodedColumn } from '../../../platform/files/coded-column.ts';
import { sameCells } from '../../../platform/files/find-header.ts';
import type { SampledColumn } from '../../../platform/files/headings.ts';
import { cellAt, isPlaceholder, type Row } from '../../../platform/files/table.ts';
import type { Suggested } from './headings.ts';
import { columnsFor, type Layout } from './layout.ts';

/** Some tills write these on an order's first row only. */
const OF_THE_ORDER: Suggested[] = ['date', 'time', 'order', 'payment', 'order_type', 'channel', 'staff', 'status'];

export interface FullColumn extends SampledColumn {
  field: Suggested;
  cells: CodedColumn;
}

/** The columns that matter, for every row under the header. Rows are addressed by their place here. */
export interface Table {
  /** Each row's number in the file. */
  rows: number[];
  /** Rows with more cells than the header. */
  overfull: Set<number>;
  columns: FullColumn[];
}

export function columnsOf({ columns }: Table, ...fields: Suggested[]): FullColumn[] {
  return columns.filter(({ field }) => fields.includes(field));
}

export function columnOf(table: Table, field: Suggested): FullColumn | undefined {
  return columnsOf(table, field)[0];
}

/** What `read` makes of each row's cell, or of an empty one where the file has no such column. */
export function readerOf<Value>(table: Table, field: Suggested, read: (cell: string) => Value): (at: number) => Value {
  const absent = read('');
  return columnOf(table, field)?.cells.reader(read) ?? ((): Value => absent);
}

/** The one pass over the whole file. */
export function collectTable(layout: Layout): Table {
  const { sheet, header, firstRow, fields } = layout;
  const [order, date] = [columnsFor(layout, 'order')[0]?.index, columnsFor(layout, 'date')[0]?.index];
  const continues = (row: Row, above: Row): boolean =>
    order !== undefined && cellAt(row, date) === '' && ['', cellAt(above, order)].includes(cellAt(row, order));
  let table: Table = { rows: [], overfull: new Set(), columns: [] };

  sheet.scan(() => {
    const columns = [...fields]
      .filter(([, field]) => field !== 'ignore')
      .map(([column, field]) => ({
        ...column,
        field,
        cells: new CodedColumn((cell) => (isPlaceholder(cell) ? '' : cell)),
      }));
    table = { rows: [], overfull: new Set(), columns };
    let opening: Row | undefined;
    return (row) => {
      if (row.number < firstRow || (header && sameCells(row, header))) return;
      const above = opening && continues(row, opening) ? opening : undefined;
      if (!above) opening = row;
      if (header && row.cells.length > header.width) table.overfull.add(table.rows.length);
      table.rows.push(row.number);
      for (const { index, cells, field } of columns) {
        const cell = cellAt(row, index) || (above && OF_THE_ORDER.includes(field) ? cellAt(above, index) : '');
        cells.add(cell);
      }
    };
  });
  return table;
}
