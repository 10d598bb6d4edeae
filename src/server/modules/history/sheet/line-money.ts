import { scale } from '../../../../domain/money/arithmetic.ts';
import { MAX_AMOUNT_MINOR } from '../../../../domain/money/codec.ts';
import type { RowNotes } from '../../../platform/files/row-notes.ts';
import type { Suggested } from './headings.ts';
import { sizeOf } from './money-columns.ts';
import { THOUSAND, times } from './numbers.ts';
import { columnOf } from './table.ts';
import type { Rows } from './usable-rows.ts';

const WHOLE_PERCENT = 100 * THOUSAND;
/** On a smaller sum the rounding of the tax hides its rate. */
const SMALLEST_TELLING_MINOR = 200;

/** All are zero or more. The guest paid `grossMinor - discountMinor + taxMinor`. */
export interface LineMoney {
  grossMinor: number;
  discountMinor: number;
  taxMinor: number;
}

export interface MoneyReader {
  /** Or why the row has none. */
  moneyAt(at: number): LineMoney | string;
  /** The row's amount as the file has it, which no reading of its tax or its price changes. */
  writtenAt(at: number): number | null;
  /** The row's own amount is below zero. */
  isNegative(at: number): boolean;
  /** Tax for a whole order is taken out of its lines, and not added to them. */
  taxIsInside: boolean;
  /** The file has tax, and no column that says what was paid with it. */
  taxIsInDoubt: boolean;
}

type Cell = (at: number) => number | null;

function signedCell({ table, numbers }: Rows, field: Suggested): Cell {
  const column = columnOf(table, field);
  return (column && numbers.get(column)) ?? ((): null => null);
}

function sizeCell(rows: Rows, field: Suggested): Cell {
  const read = signedCell(rows, field);
  return (at) => {
    const value = read(at);
    return value === null ? null : Math.abs(value);
  };
}

function isWholeRate(taxMinor: number, baseMinor: number): boolean {
  const percent = Math.round((100 * taxMinor) / baseMinor);
  return baseMinor > 0 && Math.abs((baseMinor * percent) / 100 - taxMinor) <= 1;
}

/** Tax is a whole percentage either of the amount, or of the amount without it. Null where that does not show. */
function taxShownInside(rows: Rows, amountAt: Cell, taxAt: (at: number) => number): boolean | null {
  let [onTop, inside, telling] = [0, 0, 0];
  for (const at of rows.usable) {
    const [amount, tax] = [amountAt(at) ?? 0, taxAt(at)];
    if (tax === 0 || amount < SMALLEST_TELLING_MINOR) continue;
    telling += 1;
    onTop += Number(isWholeRate(tax, amount));
    inside += Number(isWholeRate(tax, amount - tax));
  }
  return onTop === inside || Math.max(onTop, inside) < 0.9 * telling ? null : inside > onTop;
}

/** The latest stage that the file gives (paid, else net, else gross) is believed, and the others are worked back. */
export function moneyReader(
  rows: Rows,
  tax: { included: boolean | undefined; usuallyIncluded: boolean },
  notes: RowNotes,
): MoneyReader {
  const stages = ['price', 'gross', 'net', 'paid'] as const;
  const [priceAt, grossAt, netAt, paidAt] = stages.map((field) => sizeCell(rows, field)) as [Cell, Cell, Cell, Cell];
  const signs = stages.map((field) => signedCell(rows, field));
  const [givenDiscountAt, taxAt] = [sizeOf(rows, 'discount'), sizeOf(rows, 'tax')];
  const percentAt = sizeCell(rows, 'discount_percent');
  const fromMenu = !stages.some((field) => columnOf(rows.table, field));
  if (fromMenu) notes.warn("The file has no prices, so each line takes its item's price on the menu today.");

  function beforeDiscount(at: number): number | null {
    const price = fromMenu ? rows.itemAt(at).menuPriceMinor : priceAt(at);
    return grossAt(at) ?? (price === null ? null : times(price, Math.abs(rows.quantityAt(at))));
  }
  function discountOn(at: number, gross: number | null): number {
    const [percent, net] = [percentAt(at), netAt(at)];
    if (givenDiscountAt) return givenDiscountAt(at);
    if (gross === null) return 0;
    if (percent !== null) return scale(gross, percent, WHOLE_PERCENT);
    // Odoo's price may hold the tax that its net lacks, so with a paid column that is the one to compare.
    return net === null ? 0 : Math.max(gross - (taxAt ? net : (paidAt(at) ?? net)), 0);
  }
  function afterDiscount(at: number): number | null {
    const gross = beforeDiscount(at);
    return netAt(at) ?? (gross === null ? null : gross - discountOn(at, gross));
  }

  const hasPaid = columnOf(rows.table, 'paid') !== undefined;
  const shown = (): boolean | null => taxAt && taxShownInside(rows, afterDiscount, taxAt);
  const taxIsInside = hasPaid || (tax.included ?? shown() ?? tax.usuallyIncluded);
  const taxIsInDoubt = !hasPaid && (taxAt !== null || columnOf(rows.table, 'order_tax') !== undefined);
  if (taxIsInDoubt && tax.included === undefined) {
    notes.warn(
      taxIsInside
        ? 'The amounts were read as including their tax. Send tax_included=false if it came on top.'
        : 'The tax was added on top of the amounts. Send tax_included=true if they include it.',
    );
  }

  function moneyAt(at: number): LineMoney | string {
    const [paid, net] = [paidAt(at), afterDiscount(at)];
    const amount = paid ?? net;
    if (amount === null) return fromMenu ? 'The item does not come in that size on the menu.' : 'There is no price.';
    if (amount < 0) return 'The discount is more than the price.';
    const taxMinor = taxAt?.(at) ?? (paid === null ? 0 : Math.max(paid - (netAt(at) ?? paid), 0));
    const netMinor = paid !== null || (taxIsInside && !hasPaid) ? amount - taxMinor : amount;
    if (netMinor < 0) return 'The tax is more than the amount.';
    const discountMinor = discountOn(at, beforeDiscount(at));
    const grossMinor = netMinor + discountMinor;
    return grossMinor + taxMinor > MAX_AMOUNT_MINOR
      ? 'The amount is too large.'
      : { grossMinor, discountMinor, taxMinor };
  }

  const writtenAt: Cell = (at) => paidAt(at) ?? netAt(at) ?? grossAt(at) ?? priceAt(at);
  return {
    moneyAt,
    writtenAt,
    taxIsInside,
    taxIsInDoubt,
    isNegative: (at) => signs.some((read) => (read(at) ?? 0) < 0),
  };
}
