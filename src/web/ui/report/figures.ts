import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import type { Summary } from '../../../protocol/routes/reports.ts';
import { counted } from './words.ts';

export interface Figure {
  label: string;
  minor: number;
}

type Bills = Pick<Summary, 'subtotal' | 'discount_total' | 'service_charge' | 'round_off' | 'tax_total' | 'total'>;

export function present(figures: readonly Figure[]): Figure[] {
  return figures.filter((figure) => figure.minor !== 0);
}

/** Tax that came on top of the prices. The rest was inside them, and listing it too would count it twice. */
export function addedTaxOf(bills: Bills): number {
  const beforeTax = minorOf(bills.subtotal) - minorOf(bills.discount_total) + minorOf(bills.service_charge);
  return minorOf(bills.total) - minorOf(bills.round_off) - beforeTax;
}

/** These add up to the total billed. */
export function billedFigures(summary: Summary): Figure[] {
  return [
    { label: 'Items at menu prices', minor: minorOf(summary.subtotal) },
    ...present([
      { label: 'Discounts', minor: -minorOf(summary.discount_total) },
      { label: 'Service charge', minor: minorOf(summary.service_charge) },
      { label: 'Tax', minor: addedTaxOf(summary) },
      { label: 'Round-off', minor: minorOf(summary.round_off) },
    ]),
  ];
}

/** Worth knowing, but no part of the sum. */
export function asideFigures(summary: Summary): Figure[] {
  return [
    ...present([{ label: 'Tax included in prices', minor: minorOf(summary.tax_total) - addedTaxOf(summary) }]),
    { label: 'Tips, outside sales', minor: minorOf(summary.tips) },
    { label: `Voids, ${counted(summary.voids.quantity, 'item')}`, minor: minorOf(summary.voids.amount) },
  ];
}

export function methodTotal(summary: Summary, column: 'amount' | 'tips' | 'refunded' | 'net'): number {
  return sumBy(summary.by_method, (row) => minorOf(row[column]));
}

export function hasActivity(summary: Summary): boolean {
  return summary.orders > 0 || summary.by_method.length > 0 || summary.voids.quantity > 0;
}
