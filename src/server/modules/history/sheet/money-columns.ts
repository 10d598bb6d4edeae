import type { PriceMeaning } from '../../../../domain/history/import-fields.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { titleOf } from '../../../platform/files/headings.ts';
import type { RowNotes } from '../../../platform/files/row-notes.ts';
import { quoted } from '../../../platform/files/table.ts';
import { headingOf, type Suggested, saysLine, saysUnitPrice } from './headings.ts';
import { THOUSAND, times } from './numbers.ts';
import { priceMeaningShown } from './price-meaning.ts';
import type { SalesFileOptions } from './sales-file.ts';
import { columnOf, columnsOf, type FullColumn } from './table.ts';
import type { Rows } from './usable-rows.ts';

// Headings such as Total and Price mean different things at different tills. These rules settle each from the figures,
// and say so by changing the column's field.

type Size = (at: number) => number;

/** Fewer lines could have the same discount by chance. */
const FEWEST_REPEATS = 2;

/** Without its sign, since tills differ on whether a discount has one. Several columns are added up. */
export function sizeOf({ table, numbers }: Rows, ...fields: Suggested[]): Size | null {
  const readers = columnsOf(table, ...fields).flatMap((column) => numbers.get(column) ?? []);
  return readers.length === 0 ? null : (at) => readers.reduce((all, read) => all + Math.abs(read(at) ?? 0), 0);
}

function ownSize({ numbers }: Rows, column: FullColumn): Size {
  const read = numbers.get(column);
  return (at) => Math.abs(read?.(at) ?? 0);
}

function priced(rows: Rows): Size | null {
  const priceAt = sizeOf(rows, 'price');
  return priceAt && ((at) => times(priceAt(at), Math.abs(rows.quantityAt(at))));
}

function countRows({ usable }: Rows, fits: (at: number) => boolean): number {
  return usable.reduce((count, at) => count + Number(fits(at)), 0);
}

/** How often a figure stays the same over neighbouring lines of an order that are worth different sums; 0 if it ever changes. */
function repeatsOverOrders(rows: Rows, figureAt: Size, worthAt: Size, blankRepeats = false): number {
  const { cells } = columnOf(rows.table, 'order') ?? {};
  let repeats = 0;
  for (const [place, at] of cells ? rows.usable.entries() : []) {
    const above = rows.usable[place - 1];
    if (above === undefined || cells?.codeAt(at) !== cells?.codeAt(above) || cells?.cellAt(at) === '') continue;
    if (rows.momentAt(at).businessDate !== rows.momentAt(above).businessDate) continue;
    if (figureAt(at) !== figureAt(above) && !(blankRepeats && figureAt(at) === 0)) return 0;
    if (figureAt(above) > 0 && worthAt(at) !== worthAt(above) && worthAt(at) > 0) repeats += 1;
  }
  return repeats;
}

/** A column headed Total may hold the whole order's, on each of its lines or on the first. */
function dropOrderTotals(rows: Rows): void {
  for (const column of columnsOf(rows.table, 'amount', 'net', 'paid')) {
    if (saysLine(column.header)) continue;
    const others = columnsOf(rows.table, 'gross', 'net', 'paid', 'amount').filter((other) => other !== column);
    const worths = [priced(rows), ...others.map((other) => ownSize(rows, other))];
    const repeats = (worthAt: Size | null): boolean =>
      worthAt !== null && repeatsOverOrders(rows, ownSize(rows, column), worthAt, true) > 0;
    if (worths.some(repeats)) column.field = 'ignore';
  }
}

function ambiguousPrice(rows: Rows, column: FullColumn, at: number): FileError {
  const message =
    `Row ${rows.table.rows[at]}: ${quoted(column.cells.cellAt(at))} could be the price of one or of all ` +
    `${Math.abs(rows.quantityAt(at)) / THOUSAND}, and nothing in the file settles it. ` +
    'Send price_is=unit or price_is=line_total.';
  return new FileError('ambiguous_price', message, 422, 'price_is');
}

/** For a file with one column of money, which matters only where something is sold in a quantity other than one. */
function settleLonePrice(rows: Rows, { priceIs, mapping = {} }: SalesFileOptions, notes: RowNotes): void {
  const [column, another] = columnsOf(rows.table, 'price', 'gross', 'net', 'paid', 'amount');
  if (!column || another) return;
  const figureAt = ownSize(rows, column);
  const example = rows.usable.find((at) => Math.abs(rows.quantityAt(at)) !== THOUSAND && figureAt(at) > 0);
  if (example === undefined) return;
  const isPrice = column.field === 'price';
  const become = (meaning: PriceMeaning): void => {
    if (meaning === 'unit') column.field = 'price';
    else if (isPrice) column.field = 'gross';
  };
  const shown = priceMeaningShown(rows, figureAt);
  const told = priceIs ?? (mapping[column.index] && (isPrice ? 'unit' : 'line_total'));
  if (told) {
    if (shown === (told === 'unit' ? 'line_total' : 'unit')) {
      const looks = shown === 'unit' ? 'the price of one' : "each line's total";
      notes.warn(`Column ${titleOf(column)} was read as you said, but its figures look like ${looks}.`);
    }
    become(told);
    return;
  }
  const headed = isPrice ? saysUnitPrice(column.header) && 'unit' : 'line_total';
  const meaning = shown === 'none' || (shown === 'mixed' && !isPrice) ? headed : shown;
  if (!meaning || meaning === 'mixed') throw ambiguousPrice(rows, column, example);
  become(meaning);
  if (meaning === 'line_total' && isPrice) {
    notes.warn(`Column ${titleOf(column)} grows with the quantity, so it was read as each line's total.`);
  } else if (meaning === 'unit' && (shown === 'none' || !isPrice)) {
    notes.warn(`Column ${titleOf(column)} was read as the price of one, and multiplied by the quantity.`);
  }
}

/** Whether a vague total is before the discount, after it, or after the tax too, by which sum it most often equals. */
function stageOf(rows: Rows, column: FullColumn): 'gross' | 'net' | 'paid' {
  const figureAt = ownSize(rows, column);
  const [discountAt, taxAt, netAt] = [sizeOf(rows, 'discount'), sizeOf(rows, 'tax'), sizeOf(rows, 'net')];
  const percentAt = sizeOf(rows, 'discount_percent');
  if (!taxAt && /tax|\bht\b/i.test(columnOf(rows.table, 'net')?.header ?? '') && !/gross/i.test(column.header))
    return 'paid';

  const grossAt =
    sizeOf(rows, 'gross') ?? priced(rows) ?? (netAt && ((at): number => netAt(at) + (discountAt?.(at) ?? 0)));
  const byName = /gross|sub ?total|item|price/i.test(column.header) ? 'gross' : 'net';
  if (!grossAt) return byName;
  const lessDiscount = (at: number): number =>
    grossAt(at) - (discountAt?.(at) ?? (grossAt(at) * (percentAt?.(at) ?? 0)) / (100 * THOUSAND));
  const fits = (sumAt: Size): number => countRows(rows, (at) => Math.abs(figureAt(at) - sumAt(at)) <= 1);
  const [gross, net] = [fits(grossAt), fits(lessDiscount)];
  if (taxAt && fits((at) => lessDiscount(at) + taxAt(at)) > Math.max(gross, net)) return 'paid';
  if (gross === net) return netAt ? 'gross' : byName;
  return gross > net ? 'gross' : 'net';
}

function settleStages(rows: Rows): void {
  const rankOf = ({ header }: FullColumn): number => headingOf(header)?.rank ?? 0;
  for (const column of columnsOf(rows.table, 'amount').sort((a, b) => rankOf(a) - rankOf(b))) {
    const stage = stageOf(rows, column);
    column.field = columnOf(rows.table, stage) ? 'ignore' : stage;
  }
}

/** Petpooja's item export repeats the bill's discount and tax on each of its lines. */
function settleOrderFigures(rows: Rows, { mapping = {} }: SalesFileOptions, notes: RowNotes): void {
  const worthAt = sizeOf(rows, 'gross') ?? priced(rows) ?? sizeOf(rows, 'net') ?? sizeOf(rows, 'paid');
  for (const column of worthAt ? [...columnsOf(rows.table, 'tax'), ...columnsOf(rows.table, 'discount')] : []) {
    if (!worthAt || mapping[column.index] || /item|line/i.test(column.header)) continue;
    if (column.field === 'discount' && columnsOf(rows.table, 'net', 'paid').length > 0) continue;
    const isLikely = column.field === 'tax' || columnOf(rows.table, 'order_tax') || /total/i.test(column.header);
    const fewest = isLikely ? 1 : FEWEST_REPEATS;
    if (repeatsOverOrders(rows, ownSize(rows, column), worthAt) < fewest) continue;
    column.field = column.field === 'tax' ? 'order_tax' : 'order_discount';
    notes.warn(
      `Column ${titleOf(column)} is the same on every line of an order, so it was counted once for each order.`,
    );
  }
}

export function settleMoneyColumns(rows: Rows, options: SalesFileOptions, notes: RowNotes): void {
  const mapped = columnsOf(rows.table, 'net', 'paid').filter(({ index }) => options.mapping?.[index]);
  if (mapped.length === 0) dropOrderTotals(rows);
  settleLonePrice(rows, options, notes);
  settleStages(rows);
  settleOrderFigures(rows, options, notes);
}
