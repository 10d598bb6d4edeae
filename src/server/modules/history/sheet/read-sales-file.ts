import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import { CURRENCIES, type Currency } from '../../../../domain/money/currency.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { showColumn, titleOf } from '../../../platform/files/headings.ts';
import { openSheets } from '../../../platform/files/read-sheets.ts';
import { createRowNotes, type RowNotes } from '../../../platform/files/row-notes.ts';
import { quoted } from '../../../platform/files/table.ts';
import { catalogueOf } from './catalogue.ts';
import type { FileOrder } from './file-order.ts';
import { itemReader } from './items.ts';
import { chooseLayout, columnsFor, type Layout, requireColumns } from './layout.ts';
import { moneyReader } from './line-money.ts';
import { momentReader } from './moments.ts';
import { settleMoneyColumns } from './money-columns.ts';
import { numberReaders } from './numbers.ts';
import { readOrders } from './read-orders.ts';
import type { Destination, SalesFile, SalesFileOptions } from './sales-file.ts';
import { collectTable, type Table } from './table.ts';
import { usableRows } from './usable-rows.ts';

/** Enough to find the header under any titles, and to see what each column holds. */
const FIRST_ROWS = 1_000;

function shownColumns({ columns, fields }: Layout, table?: Table): SalesFile['columns'] {
  return columns.map((column) => {
    const field = table?.columns.find(({ index }) => index === column.index)?.field ?? fields.get(column) ?? 'ignore';
    return showColumn(column, field === 'amount' ? 'gross' : field);
  });
}

function warnOfColumns(layout: Layout, notes: RowNotes): void {
  for (const column of layout.guessed) {
    const field = layout.fields.get(column)?.replace('_', ' ');
    notes.warn(`Column ${titleOf(column)} was read as the ${field} because of what it holds.`);
  }
  if (columnsFor(layout, 'order').length === 0) notes.warn('No column gives an order number, so each row is an order.');
  if (columnsFor(layout, 'quantity').length === 0) notes.warn('No column gives a quantity, so each row is one unit.');
}

function warnOfCurrency(layout: Layout, currency: Currency, notes: RowNotes): void {
  const written = columnsFor(layout, 'price', 'gross', 'net', 'paid', 'amount').flatMap(({ values }) => values);
  const signs = written.join('').match(/\p{Sc}/gu) ?? [];
  const foreign = signs.find((sign) => !CURRENCIES[currency].symbol.includes(sign.replace('₨', '₹')));
  if (foreign) notes.warn(`The amounts are marked ${foreign}. They are counted as ${currency}, with no conversion.`);
}

function nothingUsable(layout: Layout, notes: RowNotes): FileError {
  const [first] = notes.result().skipped;
  if (!first) return new FileError('no_rows', 'The file has a header and no sales under it.');
  const needsMenu = columnsFor(layout, 'price', 'gross', 'net', 'paid', 'amount').length === 0;
  const advice = needsMenu ? ' The file has no prices, so import the menu that it goes with first.' : '';
  return new FileError('no_usable_rows', `No row can be used. Row ${first.row}: ${first.reason}${advice}`);
}

function* unlessNone(orders: Iterable<FileOrder>, refusal: () => FileError): Generator<FileOrder> {
  let isEmpty = true;
  for (const order of orders) {
    isEmpty = false;
    yield order;
  }
  if (isEmpty) throw refusal();
}

/**
 * Reads another till's sales from a CSV, TSV or XLSX file. `take` is given its orders in date order, and must go through
 * them all. Throws `FileError` when the whole cannot be used.
 */
export async function readSalesFile<Taken>(
  bytes: Uint8Array,
  options: SalesFileOptions,
  destination: Destination,
  take: (orders: Iterable<FileOrder>) => Taken,
): Promise<SalesFile & Taken> {
  const opened = await openSheets(bytes, FIRST_ROWS);
  const catalogue = catalogueOf(destination);
  const layout = chooseLayout(opened, options, catalogue);
  const [sheets, sheet] = [opened.flatMap(({ name }) => name ?? []), layout.sheet.name];
  const notes = createRowNotes(IMPORT_LIMITS.skippedListed);
  try {
    requireColumns(layout, options);
    for (const { name, rows } of options.sheet ? [] : opened) {
      if (name !== sheet && rows.length > 0) notes.warn(`The sheet ${quoted(name ?? '')} was not read.`);
    }
    warnOfCurrency(layout, destination.currency, notes);
    warnOfColumns(layout, notes);
    const table = collectTable(layout);
    const readers = {
      momentAt: momentReader(table, options, destination, notes),
      numbers: numberReaders(table, options.decimal),
      itemAt: itemReader(table, catalogue),
    };
    const rows = usableRows(table, readers, notes);
    settleMoneyColumns(rows, options, notes);
    const money = moneyReader(
      rows,
      { included: options.taxIncluded, usuallyIncluded: destination.pricesIncludeTax },
      notes,
    );
    const taken = take(unlessNone(readOrders(rows, money, notes), () => nothingUsable(layout, notes)));
    const taxIncluded = money.taxIsInDoubt ? money.taxIsInside : null;
    return { sheets, sheet, columns: shownColumns(layout, table), taxIncluded, ...taken, ...notes.result() };
  } catch (error) {
    if (error instanceof FileError) error.data = { sheets, sheet, columns: shownColumns(layout) };
    throw error;
  }
}
